package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.toggleSecrets;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** A page says what was done, and takes back what is no longer so. A stray key does nothing. */
class MessagesBrowserTest extends AtTheScreen {
    private void go(String page) {
        gm.navigate(table.gm(page).toString());
        gm.waitForSelector("body[data-touch=live]");
    }

    @Test
    void aSecondEnterAfterADialogPressesNothing() {
        play("note To undo");
        for (String clicked : new String[] {"+hour", "Undo"}) {
            long before = table.campaign.revision();
            button(screen, clicked).click();
            assertThat(gm.locator("#history")).hasAttribute("data-revision", Long.toString(before + 1));
            gm.keyboard().press("d");
            field("Scout").check();
            field("How much").fill("2");
            gm.keyboard().press("Enter");
            assertThat(dialog).isHidden();
            gm.keyboard().press("Enter");
            gm.keyboard().press("Space");
            Chromium.command(gm, "note After");
            Assertions.assertThat(table.campaign.revision()).isEqualTo(before + 3);
            assertThat(dialog).isHidden();
        }
    }

    @Test
    void tabGoesOnFromTheButtonThatOpenedADialog() {
        button(screen, "Damage").press("Enter");
        assertThat(dialog).isVisible();
        gm.evaluate("() => new Promise(done => { dialog.addEventListener('close', () => done()); dialog.close(); })");
        gm.keyboard().press("Tab");
        assertThat(button(screen, "Light")).isFocused();
    }

    @Test
    void aHouseRuleShowsOnlyItsLatestError() {
        go("party");
        Locator rule = gm.locator(".house-rules li:has(input[type=text])").first();
        Locator time = rule.locator("input[type=text]");
        for (String wrong : new String[] {"soon", "later"}) {
            time.fill(wrong);
            time.press("Enter");
            assertThat(rule.locator(".field-refusal")).containsText(wrong);
        }
        Assertions.assertThat(rule.boundingBox().height).isLessThan(250);

        time.fill("2d");
        time.press("Enter");
        assertThat(gm.locator("#undo code")).containsText("2d");
        assertThat(gm.locator(".field-refusal")).hasCount(0);
    }

    @Test
    void aDialogOnAPageWithoutTheLogTellsItsResult() {
        go("hazards?q=octopus");
        button(gm.locator("main"), "Expose").press("Enter");
        button(dialog, "Expose").press("Enter");
        assertThat(gm.locator("#toast, #report").getByText("Scout: ")).isVisible();

        play("dice all saves");
        go("hazards?q=octopus");
        button(gm.locator("main"), "Expose").press("Enter");
        button(dialog, "Expose").press("Enter");
        assertThat(gm.locator("#toast")).containsText("Time waits for a roll");
    }

    @Test
    void aPhoneDropsAResultThatIsUndone() {
        play("dice Scout saves", "save Scout fort 15");
        Page phone = chromium.phone(table.player("Scout", "sheet"));
        // Time stands still, so that the undo always comes while the result is still being read.
        phone.evaluate("() => { const now = performance.now(); performance.now = () => now; }");
        Locator face = button(phone.locator("#calls"), "17");
        face.press("Enter");
        assertThat(phone.locator("#result")).containsText("17: success");
        assertThat(phone.locator("#calls form")).hasCount(0);
        play("undo");
        assertThat(face).isVisible();
        assertThat(phone.locator("#result .big")).isEmpty();

        face.press("Enter");
        assertThat(phone.locator("#result")).containsText("17: success");
        assertThat(phone.locator("#calls form")).hasCount(0);
        play("undo --whole");
        assertThat(phone.locator("#result .big")).isEmpty();
    }

    @Test
    void noPageSaysThatPerilCannotBeReachedOnceItIsBack() {
        play("dice Scout saves", "save Scout fort 15");
        Page phone = chromium.phone(table.player("Scout", "sheet"));
        table.stop();
        button(phone.locator("#calls"), "17").press("Enter");
        assertThat(phone.locator("#calls")).containsText("cannot be reached");
        gm.keyboard().press("a");
        assertThat(gm.locator("#toast")).containsText("cannot be reached");

        table.start();
        assertThat(phone.locator("#calls")).containsText("Peril is back");
        assertThat(phone.locator("body")).not().containsText("cannot be reached");
        assertThat(screen).not().containsText("cannot be reached");
    }

    @Test
    void aDownloadIsSavedOrSaysWhyNot() {
        go("party");
        Locator link = gm.getByText("Party as CSV");
        Assertions.assertThat(gm.waitForDownload(link::click).path()).content().contains("Scout");
        toggleSecrets(gm);
        link.press("Enter");
        assertThat(gm.locator("#toast")).containsText("Show secrets first");
    }

    @Test
    void aStopGivesAReasonWhileSecretsAreHidden() {
        toggleSecrets(gm);
        table.play("note The traitor strikes --in 1h", "expose Doc ebola --no-save --incubation 2h", "advance 1d");
        assertThat(gm.locator("#stop")).containsText("Show secrets to read it");

        assertThat(screen).not().containsText("traitor");
        table.play("continue");
        assertThat(gm.locator("#stop")).containsText("Doc shows first symptoms.");
        assertThat(screen).not().containsText("ebola");
    }
}
