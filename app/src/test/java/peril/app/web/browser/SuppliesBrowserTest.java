package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Spells, kits, checks and bonus dice, with no command typed. */
class SuppliesBrowserTest extends AtTheScreen {
    private void seat(String game, String... lines) {
        play("remove all", "rule system " + game);
        play(lines);
    }

    private void press(String label) {
        button(gm.locator("#journey"), label).click();
    }

    @Test
    void aDruidKeepsACastingAndOnePressMakesItNightly() {
        seat("5e", "add Druid --hp 20", "add Bren --hp 20", "give party food --count 0");
        press("Stores");
        field("What").selectOption("goodberry");
        field("Comes back with a rest").check();
        button(dialog, "Add to the stores").click();
        assertThat(dialog).containsText("Name a character");
        field("Kept by").selectOption("Druid");
        button(dialog, "Add to the stores").press("Enter");
        assertThat(dialog.locator(".stores")).containsText("Druid has 1 after each rest");

        field("Or a thing of your own").fill("Silver arrows");
        field("How many").fill("2d1+3");
        button(dialog, "Add to the stores").press("Enter");
        assertThat(dialog.locator(".stores")).containsText("silver arrows: 5");
        Chromium.checkAccessible(gm, "refills");
        gm.keyboard().press("Escape");

        press("Orders");
        Chromium.checkAccessible(gm, "spell-orders");
        button(dialog, ".*goodberry").click();
        assertThat(dialog.locator(".orders")).containsText("21:00");
        play("advance 3d");
        assertThat(gm.locator(".now")).containsText("Day 4");
        assertThat(row(gm, "Bren")).not().containsText("Hunger");
    }

    @Test
    void curingAsksForTheCastersModifier() {
        seat("5e", "add Cleric --hp 20", "add Bren --hp 60", "damage Bren 50", "give Cleric cure-wounds --refills");
        choose("Bren", "Use cure wounds");
        field("The caster's modifier").press("Enter");
        assertThat(dialog).containsText("This is needed");
        field("The caster's modifier").fill("3");
        Chromium.checkAccessible(gm, "cure");
        button(dialog, "Use").click();
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("use Bren cure-wounds --by Cleric --plus 3");
    }

    @Test
    void aSpellIsItsCastersWhoeverWasPressed() {
        seat(
                "5e",
                "add Druid --hp 20",
                "add Bren --hp 60",
                "give Druid goodberry --refills",
                "give Druid guidance --refills");
        choose("Bren", "Use$");
        assertThat(dialog.getByLabel("goodberry").getByRole(AriaRole.BUTTON)).hasText("Druid");
        button(dialog.getByLabel("guidance"), "Bren").press("Enter");
        assertThat(screen).containsText("Uses guidance on Bren");
    }

    @Test
    void doubledDiceOfferOnlyEvenTotals() {
        seat("pf2e", "add Val --hp 60 --medicine 4", "dice Val all");
        Page phone = chromium.phone(table.player("Val", "sheet"));
        assertThat(phone.getByLabel("Sheet")).containsText(Pattern.compile("Med\\s*\\+4"));
        play("damage Val 1d4*2");
        assertThat(phone.locator("#calls .faces button")).hasText(new String[] {"2", "4", "6", "8"});
        assertThat(gm.locator("#rolls option").filter(new Locator.FilterOptions().setHasText(Pattern.compile("\\d"))))
                .hasText(new String[] {"2", "4", "6", "8"});
    }

    @Test
    void theHealerRollsOnTheirOwnPhone() {
        seat("pf2e", "add Kyra --hp 20 --medicine 7", "add Val --hp 60", "damage Val 50", "dice Kyra saves");
        Page phone = chromium.phone(table.player("Kyra", "sheet"));
        choose("Val", "Use$");
        Chromium.checkAccessible(gm, "items");
        button(dialog.getByLabel("Treat Wounds"), "Say who rolls").click();
        field("DC").fill("20");
        field("Added to the healing").fill("10");
        Chromium.checkAccessible(gm, "treat-wounds");
        button(dialog, "Use").click();

        assertThat(phone.locator("#calls h2")).containsText("Medicine");
        button(phone.locator("#calls"), "1$").click();
        assertThat(phone.locator("#calls h2")).hasCount(0);
        assertThat(row(gm, "Val").locator(".hp")).containsText(Pattern.compile("\\b[2-9] / 60"));
    }

    @Test
    void aBlessedPlayerIsToldThatTheDieIsCounted() {
        seat("5e", "add Lia --hp 20", "use Lia bless", "dice Lia all");
        Page phone = chromium.phone(table.player("Lia", "sheet"));
        Locator calls = phone.locator("#calls");
        play("save Lia con 12 --fail 3");
        assertThat(calls.locator("h2")).containsText(Pattern.compile("[Bb]less"));
        Chromium.checkAccessible(phone, "bonus-die");
        button(calls, "3").click();
        button(phone.locator("#result"), "Next roll").press("Enter");
        assertThat(calls).containsText("counts your");
        Chromium.checkAccessible(phone, "blessed");
        button(calls, "9").click();
        assertThat(calls.locator("h2")).hasCount(0);
        assertThat(phone.locator("#health")).containsText("20 / 20");
    }

    @Test
    void aCheckIsCalledFromACharactersName() {
        seat("pf2e", "add Val --hp 60 --survival 30");
        choose("Val", "Check");
        field("Which check").selectOption("survival");
        field("DC").fill("5");
        Chromium.checkAccessible(gm, "check");
        dialog.locator("[name='--critical-pass']").fill("7");
        field("DC").press("Enter");
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("check Val survival 5 --critical-pass 7");
    }
}
