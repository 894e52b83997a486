package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

/** Each frequent dialog asks in the GM's words, and opens on what the GM most likely means. */
class TaskFormsBrowserTest extends AtTheScreen {
    private void confirm(String name, String line) {
        Chromium.checkAccessible(gm, name);

        button(dialog.locator("footer"), name).press("Enter");
        assertThat(gm.locator("#undo code")).hasText(line);
    }

    private void exposeTo(String hazard) {
        gm.keyboard().press("e");
        button(dialog, hazard).press("Enter");
        assertThat(dialog).containsText("Expose to " + hazard);
    }

    @Test
    void exposeCarriesOverOnlyWhatTheHazardNeedsAndNothingThatWasUndone() {
        play(
                "expose Doc cold --temp 20F --for 2h --dc 31 --chance 45% --secret",
                "expose Scout cold --temp -40F", "undo");
        exposeTo("Cold");
        assertThat(field("Temperature")).hasValue("20F");
        confirm("Expose", "expose all cold --temp 20F");

        play("expose Doc ebola --dc 31 --no-save");
        exposeTo("Ebola");
        assertThat(field("DC")).isEmpty();
        assertThat(field("No save")).not().isChecked();
    }

    @Test
    void exposingAgainStartsFromTheSurroundingsThatTheyAreIn() {
        play("expose Doc cold --temp 20F --dc 12 --secret", "expose Scout cold --temp -40F");
        button(row(gm, "Doc").locator(".chips"), "").press("Enter");
        button(dialog, "Expose again").press("Enter");
        assertThat(field("Temperature")).hasValue("20F");
        assertThat(field("DC")).hasValue("12");
        assertThat(field("Secret")).isChecked();
    }

    @Test
    void lightOpensOnTheTorchesOfTheCommonStore() {
        play("give party torch --count 3 --common");
        gm.keyboard().press("l");
        assertThat(dialog.locator("[name=LIGHT]:checked")).hasValue("torch");
    }

    @Test
    void lightAndDouseOpenOnTheTorchThatIsCarried() {
        play("give Doc torch --count 3");
        gm.keyboard().press("l");
        assertThat(dialog.locator("label:has([name=LIGHT]:checked)")).containsText("3 in stock");
        confirm("Light it", "light Doc torch");

        gm.keyboard().press("a");
        button(dialog, "Douse").press("Enter");
        assertThat(field("Which light")).hasValue("torch");
    }

    @Test
    void storesOpenOnWhatWasPressedAndWhoCarriesIt() {
        play("give Scout food --count 8", "give Doc water --count 6");
        button(screen, "water").click();
        field("How many").fill("4");
        field("How many").press("Enter");
        assertThat(gm.locator("#undo code")).hasText("give party water --count 4 --common");
    }

    @Test
    void damageAndHealingSayWhatTheyComeOff() {
        choose("Scout", "Damage");
        field("How much").fill("3");
        field("Comes off").selectOption("con");
        confirm("Damage them", "damage Scout 3 --ability con");

        choose("Scout", "Heal");
        field("How much").fill("2");
        field("Restores").selectOption("con");
        confirm("Heal them", "heal Scout 2 --ability con");
    }

    @Test
    void careOpensOnTheBestHealerAndAsksForAStrangersSkill() {
        play("set Doc --treat-injury 9 --treat-ranks 6", "add Mara --hp 9");
        choose("Scout", "Treat");
        assertThat(field("Healer").locator(":checked")).hasText("Doc (Treat Injury +9, 6 ranks)");
        confirm("Begin the care", "treat Scout --by Doc");

        choose("Mara", "Treat");
        field("Healer").selectOption("");
        field("Their Treat Injury").fill("+4");
        field("Their Treat Injury").press("Enter");
        assertThat(field("Their ranks in it")).hasAttribute("aria-invalid", "true");
        field("Their ranks in it").fill("2");

        field("Their ranks in it").press("Enter");
        assertThat(gm.locator("#undo code")).hasText("treat Mara --skill +4 --ranks 2");

        choose("Doc", "Treat");
        button(dialog, "Stop the care of Scout").press("Enter");
        assertThat(gm.locator("#undo code")).hasText("treat Scout --stop");
    }

    @Test
    void adjustAsksOnlyAboutWhatThatHazardCounts() {
        play("expose Scout anthrax --no-save", "expose Doc thirst");
        gm.keyboard().press("a");
        button(dialog, "Adjust").press("Enter");
        assertThat(dialog).containsText("Doc: Thirst");

        button(dialog, "Scout: Anthrax").press("Enter");
        assertThat(dialog.locator(".field > label"))
                .hasText(new String[] {"How far it has got", "Saves passed toward a cure", "Next due in"});
        field("How far it has got").selectOption("Sick");
        field("Saves passed toward a cure").fill("1");
        confirm("Adjust it", "adjust Scout anthrax --stage 1 --streak 1");

        choose("Doc", "Adjust");
        field("Saves made so far").fill("3");
        field("Saves made so far").press("Enter");
        assertThat(gm.locator("#due")).containsText("DC 13");

        play("end Doc thirst", "expose Doc cold --temp 0F");
        choose("Doc", "Adjust");
        assertThat(dialog.locator(".field > label")).hasText("Next due in");
    }

    @Test
    void aPathfinderScoreIsNotTakenForAModifier() {
        button(screen, "Add a character").click();
        field("Name").fill("Kyra");
        field("Full HP").fill("30");
        field("Game").selectOption("pf2e");
        field("Con modifier").fill("14");
        field("Con modifier").press("Enter");
        assertThat(dialog.locator(".field-refusal")).containsText("whose modifier is +2");

        field("Con modifier").fill("2");
        field("Con modifier").press("Enter");
        assertThat(gm.locator("#undo code")).containsText("--con-mod 2");
    }

    @Test
    void moreFindsACommandByTheGmsWordOrSaysThatNoneMatches() {
        gm.keyboard().press("a");
        Locator search = field("Find a command");
        search.fill("xyzzy");
        assertThat(dialog.getByText("No command matches")).isVisible();
        search.fill("camp");
        assertThat(dialog.locator("li:visible")).hasText("Shelter");
        search.fill("fight");
        search.press("Enter");
        assertThat(dialog).containsText("Who goes first?");
    }
}
