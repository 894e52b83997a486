package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What is typed is used or refused, and the frequent forms are made for their task. */
class FormsBrowserTest extends AtTheScreen {
    private void refused(String label, String typed, String submit, String why) {
        field(label).fill(typed);
        button(dialog, submit).press("Enter");
        assertThat(dialog.locator(".field:has([aria-invalid]) .field-refusal")).containsText(why);
        assertThat(field(label)).hasAttribute("aria-invalid", "true");
        assertThat(field(label)).hasValue(typed);
        assertThat(dialog).not().containsText("--");
    }

    @Test
    void aNewCharactersNumbersAreUsedOrRefusedAtTheirField() {
        button(screen, "Add a character").click();
        field("Name").fill("Mara");
        refused("Full HP", "", "Add", "Full HP is needed");
        refused("Full HP", "2d6", "Add", "cannot be \"2d6\"");
        field("Full HP").fill("26");
        refused("Con", "14 (+2)", "Add", "Con cannot be \"14 (+2)\"");
        field("Con").fill("14");
        refused("Name", "scout", "Add", "already in use");
        field("Name").fill("Mara");
        field("Fortitude").fill("+3");
        button(dialog, "Add").press("Enter");
        assertThat(row(gm, "Mara")).containsText("26 / 26");
        Assertions.assertThat(lastCommand()).isEqualTo("add Mara --hp 26 --con 14 --fort +3");
    }

    @Test
    void aPartyIsTypedInOneAfterAnother() {
        gm.locator("#line").fill("damage Nobody 3");
        gm.locator("#line").press("Enter");
        assertThat(gm.locator(".command .refusal")).containsText("Nobody");
        button(screen, "Add a character").click();
        assertThat(field("Name")).isFocused();
        gm.keyboard().type("Mara");
        gm.keyboard().press("Tab");
        gm.keyboard().type("52");
        button(dialog, "Add, then another").press("Enter");
        assertThat(row(gm, "Mara")).containsText("52 / 52");
        assertThat(field("Name")).isFocused();
        assertThat(field("Name")).isEmpty();
        assertThat(gm.locator(".command .refusal")).isEmpty();
        field("Name").fill("Tank");
        field("Full HP").fill("40");
        field("Full HP").press("Enter");
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("add Tank --hp 40");
    }

    @Test
    void anotherGameHasItsOwnFieldsAndKeepsWhatWasTyped() {
        button(screen, "Add a character").click();
        field("Name").fill("Drifter");
        field("Full HP").fill("45");
        field("Game").selectOption("special");
        assertThat(field("Con")).hasCount(0);
        field("Endurance").fill("5");
        field("Endurance").press("Enter");
        assertThat(row(gm, "Drifter")).containsText("45 / 45");
    }

    @Test
    void aSumIsNeitherADcNorARoll() {
        play("dice Doc saves");
        choose("Doc", "Save");
        refused("DC", "15+2", "Save", "DC cannot be \"15+2\"");
        field("DC").fill("17");
        field("On a failure").fill("3");
        field("DC").press("Enter");
        Locator roll = gm.locator("#rolls").getByLabel("Doc");
        roll.fill("12+3");
        button(screen, "Roll the rest").press("Enter");
        assertThat(gm.locator("#rolls li .field-refusal")).containsText("cannot be \"12+3\"");
        assertThat(roll).hasValue("12+3");
        Assertions.assertThat(table.campaign.snapshot().waiting()).hasSize(1);
    }

    @Test
    void aSheetIsFilledInAndSaysWhatWillChange() {
        play("give Scout cold-gear");
        choose("Scout", "Edit the sheet");
        assertThat(field("Level")).hasValue("3");
        field("Con").fill("16");
        assertThat(dialog.locator(".preview")).containsText("Full HP 22 → 28, as a result");
        dialog.getByLabel("Keep the other numbers").check();
        assertThat(dialog.locator(".preview")).hasText("Con 13 → 16");
        field("Gas mask").check();
        field("Name").fill("Ranger");
        play("damage Scout 5");
        field("Name").press("Enter");
        assertThat(row(gm, "Ranger")).containsText("17 / 22");
        Assertions.assertThat(table.creature("Ranger").sheet().summary()).contains("Con 16", "cold gear", "gas mask");
    }

    @Test
    void aMistypedDieIsCorrectedAndOthersAnswersStand() {
        play("dice all saves", "save all fort 15 --fail 4", "answer Scout 3", "answer Doc 2");
        Locator line = gm.locator(".log-line", new Page.LocatorOptions().setHasText("3 +3 = 6"));
        line.locator("summary").click();
        assertThat(line.locator(".roll")).containsText("Scout's Fortitude");
        button(line, "It was really").press("Enter");
        refused("It was really", "31", "Correct", "from 1 to 20");
        field("It was really").fill("13");
        field("It was really").press("Enter");
        assertThat(row(gm, "Scout")).containsText("22 / 22");
        assertThat(row(gm, "Doc")).containsText("15 / 19");
    }

    @Test
    void amendShowsTheWholeLineAndChangesOnlyThatCommand() {
        String line =
                "add Mara --level 5 --hp 31 --str 12 --dex 14 --con 15 --fort 6 --reflex 3 --survival 8 --gear cold-gear,gas-mask";
        play(line);
        gm.locator(".log-command summary").first().click();
        button(gm.locator("#recent"), "Amend").press("Enter");
        Locator text = dialog.locator("textarea");
        assertThat(text).hasValue(line);
        Assertions.assertThat(text.evaluate("box => box.scrollHeight <= box.clientHeight"))
                .isEqualTo(true);
        text.fill("add Mara --hp 40");

        play("undo", "damage Doc 4");
        text.press("Enter");
        assertThat(dialog.locator(".refusal")).containsText("The log has changed");
        Assertions.assertThat(table.creature("Doc").hp()).isEqualTo(15);

        gm.keyboard().press("Escape");
        gm.keyboard().press("a");
        button(dialog, "Amend").press("Enter");
        button(dialog, "#3").press("Enter");
        text.fill("damage Doc 6");
        text.press("Enter");
        assertThat(row(gm, "Doc")).containsText("13 / 19");
    }
}
