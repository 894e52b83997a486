package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.Page;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import peril.app.web.AtTheServer;

/** A homebrew hazard's forms, left open while the hazard changes. */
class HazardFormBrowserTest extends AtTheServer {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeEach
    void saveABeam() {
        save(chromium.laptop(table.gm("new-hazard?kind=strike&damage=2d6&dc=11")), "name", "Beam")
                .close();
    }

    private Page edit() {
        return chromium.laptop(table.gm("new-hazard?edit=beam"));
    }

    private static void press(Page page) {
        button(page.locator("main"), "Save into the campaign").click();
    }

    private static Page save(Page page, String field, String value) {
        page.locator("main [name=" + field + "]").fill(value);
        press(page);
        page.waitForURL(Pattern.compile("hazards"));
        return page;
    }

    /** The page has heard of the newer save, so its revision alone would let a change through. */
    private static void awaitNews(Page page, String label) {
        assertThat(page.locator("#undo")).containsText(label);
    }

    @Test
    void anOldFormDoesNotOverwriteANewerSaveAndAReloadKeepsBoth() {
        Page old = edit();
        save(edit(), "dc", "19");
        table.play("note later");
        awaitNews(old, "later");
        old.locator("[name=damage]").fill("5d6");
        press(old);
        assertThat(old.locator("main .refusal")).containsText("Beam has changed since this form opened");

        old.reload();
        press(old);

        assertThat(old.locator(".catalogue .card")).containsText("DC 19");
        assertThat(old.locator(".catalogue .card")).containsText("5d6");
    }

    @Test
    void anOldQuestionDoesNotDeleteANewerSave() {
        Page old = chromium.laptop(table.gm("hazards?q=homebrew-beam"));
        old.locator("[data-open^=remove-pack]").first().click();
        assertThat(old.locator("#dialog")).containsText("Delete Beam?");
        save(edit(), "dc", "19");
        table.play("note later");
        awaitNews(old, "later");

        button(old.locator("#dialog"), "Delete").click();

        assertThat(old.locator("#dialog .refusal")).containsText("changed or deleted");
    }

    @Test
    void backAfterRenamingEditsTheRenamedHazard() {
        Page gm = save(edit(), "name", "Rafter");

        gm.goBack();

        assertThat(gm.locator("main")).containsText("This form edits Rafter.");
        assertThat(save(gm, "dc", "19").locator(".catalogue .card"))
                .containsText(Pattern.compile("Rafter.*DC 19", Pattern.DOTALL));
    }

    @Test
    void aFormForADeletedHazardBecomesANewOne() {
        Page old = edit();
        old.locator("[name=damage]").fill("5d6");
        table.play("pack homebrew-beam --remove");
        awaitNews(old, "remove");
        press(old);
        assertThat(old.locator("main .refusal")).containsText("renamed or deleted");

        old.reload();

        assertThat(old.locator("form h1")).hasText("New hazard");
        assertThat(old.locator("[name=damage]")).hasValue("5d6");
    }

    @Test
    void aNewHazardDoesNotTakeANameThatWasTakenMeanwhile() {
        Page old = chromium.laptop(table.gm("new-hazard?kind=strike&name=Rafter"));
        save(edit(), "name", "Rafter");
        awaitNews(old, "Rafter");

        press(old);

        assertThat(old.locator(".field:has([name=name]) .fault")).containsText("in use");
    }
}
