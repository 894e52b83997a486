package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;
import static peril.app.web.browser.Chromium.toggleSecrets;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The GM goes on playing with the laptop turned round. */
class SecretsBrowserTest extends AtTheScreen {
    @Test
    void everyoneOnScreenIsHurtAndNotTheAmbush() {
        play("add Raider --hp 9 --group ambush");
        toggleSecrets(gm);
        gm.getByLabel("Pick Scout").check();
        gm.getByLabel("Pick Doc").check();
        gm.keyboard().press("d");
        dialog.locator("input[type=text]").first().fill("3");
        gm.keyboard().press("Enter");
        assertThat(row(gm, "Doc")).containsText("16 / 19");
        Assertions.assertThat(table.creature("Raider").hp()).isEqualTo(9);

        button(screen, "Undo").click();
        assertThat(row(gm, "Doc")).containsText("19 / 19");
    }

    @Test
    void whenTheWholePartyMovesOnTheScreenDoesNotFallToTheAmbush() {
        play("add Raider --hp 9 --group ambush");
        toggleSecrets(gm);
        command(gm, "move party tunnel");
        assertThat(screen).containsText("Nobody is here");
        assertThat(screen).not().containsText("Raider");
    }

    @Test
    void aGroupOtherThanThePartyStaysOnScreenFromPageToPage() {
        play("move party tunnel", "add Raider --hp 9 --group ambush", "damage Doc 2");
        toggleSecrets(gm);
        button(row(gm, "Doc"), "Doc").click();
        assertThat(dialog).containsText("17 of 19");
        gm.keyboard().press("Escape");
        command(gm, "damage Scout 1");
        assertThat(row(gm, "Scout")).containsText("21 / 22");

        gm.keyboard().press("g");
        assertThat(gm.locator("#entries")).containsText("Doc");
        gm.waitForSelector("body[data-touch=live]");
        gm.keyboard().press("p");
        assertThat(gm.locator("#members")).containsText("Scout");
        assertThat(screen).not().containsText("Raider");
    }
}
