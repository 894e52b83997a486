package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A GM who begins at the welcome page, and plays 5e or Pathfinder. */
class GamesBrowserTest extends AtTheScreen {
    @BeforeEach
    void startWithNobody() {
        gm.setViewportSize(1366, 768);
        play("remove all");
    }

    private void loadTheExampleOf(String game, String someone) {
        button(screen, game).click();
        assertThat(button(screen, game)).hasAttribute("aria-pressed", "true");
        button(screen, "Load the example").press("Enter");
        assertThat(row(gm, someone)).isVisible();
        Assertions.assertThat(gm.locator("#party").evaluate("party => party.scrollHeight <= party.clientHeight"))
                .as("The party fits without scrolling")
                .isEqualTo(true);
    }

    private static Locator pips(Locator within, String label) {
        return within.locator(".count")
                .filter(new Locator.FilterOptions().setHasText(label))
                .locator(".pips");
    }

    @Test
    void aBlizzardShowsExhaustionAndDeathSaves() {
        loadTheExampleOf("5e", "Lia");
        assertThat(pips(row(gm, "Pip"), "Death save failures")).hasAttribute("aria-label", "1 of 3");
        assertThat(row(gm, "Borin")).containsText("+5 temporary");
        button(row(gm, "Lia"), "More exhaustion").press("Enter");
        assertThat(pips(row(gm, "Lia"), "Exhaustion")).hasAttribute("aria-label", "4 of 6");
        Chromium.checkAccessible(gm, "a 5e table");

        choose("Sable", "Bonus");
        field("Applies to").selectOption("con-save");
        field("Amount").fill("advantage");
        field("Amount").press("Enter");
        assertThat(row(gm, "Sable")).containsText("advantage");
        play("dice Sable saves", "save Sable con 12");
        Page phone = chromium.phone(table.player("Sable", "sheet"));
        assertThat(phone.locator("#calls")).containsText("Roll two d20 and give the higher.");
    }

    @Test
    void aSheetAndAHitTakeTheGamesOwnFields() {
        play("rule system 5e", "add Lia --hp 24");
        choose("Lia", "Edit the sheet");
        assertThat(field("Con save")).isVisible();
        assertThat(field("Fortitude")).hasCount(0);
        field("Resistances").fill("fire");
        field("Temporary HP").fill("2");
        field("Exhaustion").fill("2");
        field("Exhaustion").press("Enter");
        assertThat(row(gm, "Lia")).containsText("Exhaustion 2");

        choose("Lia", "Damage");
        field("How much").fill("10");
        field("Type").selectOption("fire");
        field("How much").press("Enter");
        assertThat(row(gm, "Lia")).containsText("21 / 24");

        button(screen, "Expose").press("Enter");
        assertThat(dialog).containsText("Wyvern poison");
        button(dialog, "Cold").press("Enter");
        assertThat(dialog.locator(".preview")).containsText("Lia");
        gm.navigate(table.gm("odds").toString());
        assertThat(gm.locator(".figures")).containsText("Exhaustion");
        gm.navigate(table.gm("new-hazard").toString());
        assertThat(gm.locator(".trial")).containsText("Tough");
    }

    @Test
    void aVenomShowsItsStageAndFourDegrees() {
        loadTheExampleOf("Pathfinder 2e", "Corvin");
        assertThat(row(gm, "Corvin")).containsText("stage 3");
        assertThat(pips(row(gm, "Fenn"), "Dying")).hasAttribute("aria-label", "2 of 4");
        button(row(gm, "Dessa"), "Less frightened").press("Enter");
        assertThat(row(gm, "Dessa")).containsText("Frightened 1");
        button(row(gm, "Dessa"), "Dessa").press("Enter");
        button(dialog, "More doomed").press("Enter");
        assertThat(row(gm, "Dessa")).containsText("Doomed 1");

        play("dice Ansa saves", "expose Ansa fen-viper-venom");
        Page phone = chromium.phone(table.player("Ansa", "sheet"));
        phone.locator(".faces button[value='1']").click();
        assertThat(phone.locator("#result")).containsText("1: critical failure");
        assertThat(phone.locator("#afflictions")).containsText("Fen viper venom (stage 2)");
    }
}
