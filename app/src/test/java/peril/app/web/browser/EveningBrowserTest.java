package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.Cli;
import peril.app.web.Served;

/** A GM and two players, through one evening. */
@Isolated
class EveningBrowserTest {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private Served table;
    private Page gm;
    private Page scout;
    private Page doc;
    private Locator screen;
    private Locator dialog;

    @Test
    void anEvening(@TempDir Path folder) throws IOException {
        try (Served served = new Served(folder)) {
            table = served;
            gm = chromium.laptop(table.gm("table"));
            screen = gm.locator("body");
            dialog = gm.locator("#dialog");
            thePartyGathers();
            theColdComesAndTheyRollByHand();
            docSpendsAnActionPoint();
            theTorchFails();
            aScorpionStingsAndTheGmThinksAgain();
            scoutFallsIllUnawares();
            theLaptopRestarts();
        }
    }

    private void thePartyGathers() {
        button(screen, "Add a character").click();
        dialog.locator("[name=NAME]").fill("Scout");
        dialog.locator("[name='--hp']").fill("22");
        dialog.locator("[name='--fort']").fill("3");
        dialog.locator("[name='--endurance']").fill("5");
        button(dialog, "Add").click();
        assertThat(row(gm, "Scout")).containsText("22 / 22");
        command(gm, Served.DOC);
        command(gm, "set all --survival -6");
        command(gm, "dice all saves");
        scout = chromium.phone(table.player("Scout", "sheet"));
        doc = chromium.phone(table.player("Doc", "sheet"));
    }

    private void theColdComesAndTheyRollByHand() {
        button(screen, "Expose").click();
        button(dialog, "Cold").click();
        dialog.getByLabel("Temp").fill("-10F");
        dialog.locator("[name='--for']").fill("30min");
        assertThat(dialog.locator(".preview"))
                .containsText(Pattern.compile("Exact odds.*Scout.*%.*Doc", Pattern.DOTALL));
        button(dialog, "Expose").click();

        assertThat(gm.locator("#rolls")).containsText(Pattern.compile("Scout.*DC 14, \\+3.*needs 11", Pattern.DOTALL));
        assertThat(scout.locator("#calls")).containsText("Fortitude against cold");
        gm.locator("#rolls").getByLabel("Doc").fill("11");
        button(scout.locator("#calls"), "15").tap();
        assertThat(scout.locator("#story")).containsText("15 +3 = 18");
        // Scout's answer has changed the screen, and left what the GM was typing.
        assertThat(gm.locator("#rolls li")).hasCount(1);
        assertThat(gm.locator("#rolls").getByLabel("Doc")).hasValue("11");
        gm.locator("#rolls").getByLabel("Doc").press("Enter");
        assertThat(row(gm, "Doc")).containsText("Fatigued Str -2, Dex -2");
        assertThat(doc.locator("#afflictions")).containsText("Fatigued");
    }

    private void docSpendsAnActionPoint() {
        Locator line = gm.locator(".log-line", new Page.LocatorOptions().setHasText("11 +2 = 13"));
        line.locator("summary").click();
        assertThat(line).containsText("typed");
        assertThat(line.locator("[data-load]")).containsText("Ruling");
        line.locator(".roll", new Locator.LocatorOptions().setHasText("Fortitude"))
                .getByText("Boost")
                .press("Enter");
        button(dialog, "Boost").click();
        assertThat(doc.locator("#health")).containsText("19 / 19");
        assertThat(row(gm, "Doc")).not().containsText("Fatigued");
    }

    private void theTorchFails() {
        command(gm, "light Scout torch");
        command(gm, "expose all darkness");
        assertThat(doc.locator("#lights")).containsText("burning");
        button(screen, "+day").click();
        assertThat(gm.locator("#stop")).containsText(Pattern.compile("light", Pattern.CASE_INSENSITIVE));
        assertThat(gm.locator(".now")).hasText("Day 1 09:00");
        assertThat(doc.locator("#afflictions")).containsText("Blinded");
        button(row(gm, "Doc"), "Darkness").click();
        button(dialog, "End it for everyone").click();
        assertThat(row(gm, "Scout")).not().containsText("Blinded");
        button(screen, "Continue").click();
        assertThat(scout.locator("#heading")).containsText("Day 2 08:00");
    }

    private void aScorpionStingsAndTheGmThinksAgain() {
        gm.getByLabel("Pick Scout").check();
        button(screen, "Expose").click();
        button(dialog, "Large radscorpion").click();
        dialog.getByLabel("Wound").fill("4");
        button(dialog, "Expose").click();
        assertThat(scout.locator("#health")).containsText("18 / 22");
        assertThat(row(gm, "Scout")).containsText("next dose");
        assertThat(row(gm, "Doc")).not().containsText("radscorpion");
        assertThat(gm.locator("#undo")).containsText("expose Scout large-radscorpion --wound 4");
        gm.locator("#undo").click();
        assertThat(scout.locator("#health")).containsText("22 / 22");
    }

    private void scoutFallsIllUnawares() {
        Cli.peril("-c", table.file, "expose", "Scout", "anthrax", "--rolls", "1")
                .done();
        assertThat(row(gm, "Scout")).containsText("Hidden Anthrax");
        assertThat(row(gm, "Scout").locator(".death")).containsText(Pattern.compile("[1-9]\\d%"));
        Chromium.toggleSecrets(gm);
        Assertions.assertThat(screen.innerText())
                .contains("Scout")
                .doesNotContainIgnoringCase("anthrax")
                .doesNotContain("DC", "%");
        Chromium.toggleSecrets(gm);
        command(gm, "advance 7d");
        assertThat(scout.locator("#afflictions")).containsText("An illness");
        Assertions.assertThat(scout.content() + doc.content()).doesNotContainIgnoringCase("anthrax");
        row(gm, "Scout")
                .getByText("Anthrax", new Locator.GetByTextOptions().setExact(true))
                .click();
        button(dialog, "Reveal").click();
        assertThat(scout.locator("#afflictions")).containsText("Anthrax");
        Assertions.assertThat(doc.content()).doesNotContainIgnoringCase("anthrax");
    }

    private void theLaptopRestarts() {
        command(gm, "save Doc fort 12 --fail 3");
        assertThat(doc.locator("#calls")).containsText("Fortitude");
        table.stop();
        assertThat(gm.locator("#lost")).isVisible();
        assertThat(doc.locator("#lost")).isVisible();
        table.start();
        assertThat(doc.locator("#lost")).isHidden();
        button(doc.locator("#calls"), "2$").tap();
        assertThat(row(gm, "Doc")).containsText("16 / 19");
        assertThat(gm.locator("#lost")).isHidden();
    }
}
