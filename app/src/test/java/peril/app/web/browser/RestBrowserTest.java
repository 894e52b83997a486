package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

/** Resting from the GM's screen, with Hit Dice rolled on a phone. */
class RestBrowserTest extends AtTheScreen {
    private void seatFifthEdition() {
        play(
                "remove all",
                "rule system 5e",
                "add Lia --level 3 --hp 30 --con 14 --hit-die d10",
                "add Bren --level 2 --hp 20",
                "damage all 12");
    }

    @Test
    void onePressRestsThePartyAndPassesTheTimeAndOneUndoTakesItBack() {
        play("damage Scout 9");
        gm.keyboard().press("r");
        assertThat(dialog).containsText("Night's rest");
        assertThat(dialog).not().containsText("Short rest");
        gm.keyboard().press("Enter");
        assertThat(gm.locator(".now")).containsText("16:00");
        assertThat(row(gm, "Scout").locator(".hp")).containsText("16 / 22");
        gm.keyboard().press("u");
        assertThat(gm.locator(".now")).containsText("08:00");
        assertThat(row(gm, "Scout")).not().containsText("until");
    }

    @Test
    void eachPlayerSaysHowManyDiceAndRollsThemOnTheirPhone() {
        seatFifthEdition();
        play("dice Lia saves");
        Page phone = chromium.phone(table.player("Lia", "sheet"));
        assertThat(phone.locator("#figures")).containsText("3 of 3 d10");
        gm.keyboard().press("r");
        dialog.getByLabel("Lia spends").selectOption("1");
        dialog.getByLabel("Bren spends").selectOption("0");
        Chromium.checkAccessible(gm, "rest");
        button(dialog, "Short rest").click();
        assertThat(phone.locator("#calls h2")).hasText("Hit Die");
        assertThat(phone.locator("#health")).containsText("Short rest until 09:00");
        button(phone.locator("#calls"), "7").click();
        assertThat(phone.locator("#health")).containsText("27 / 30");
        assertThat(phone.locator("#figures")).containsText("2 of 3 d10");
        assertThat(row(gm, "Lia")).containsText("Hit Dice 2 of 3 d10");
        assertThat(row(gm, "Bren").locator(".hp")).containsText("8 / 20");
    }

    @Test
    void anInterruptedRestIsFinishedWithOnePress() {
        seatFifthEdition();
        gm.keyboard().press("r");
        dialog.getByLabel("Only begin it").check();
        button(dialog, "Long rest").click();
        assertThat(row(gm, "Bren")).containsText("Long rest until 16:00");
        play("advance 3h", "turns Lia", "turns --stop");
        assertThat(row(gm, "Lia")).containsText("Long rest until 17:00");
        gm.keyboard().press("r");
        assertThat(dialog).containsText("Rest on until 17:00");
        gm.keyboard().press("Enter");
        assertThat(gm.locator(".now")).containsText("17:00");
        assertThat(row(gm, "Lia").locator(".hp")).containsText("30 / 30");
    }

    @Test
    void aNightThatWasPutBackIsSleptOutWithOnePress() {
        seatFifthEdition();
        play("advance to 02:00", "damage Lia 1");
        gm.keyboard().press("r");
        button(dialog, "Rest on until 07:00").click();
        assertThat(row(gm, "Lia").locator(".hp")).containsText("30 / 30");
    }

    @Test
    void inAPlanTheRestAndItsTimeAreAddedAndNotPlayed() {
        seatFifthEdition();
        gm.navigate(table.gm("odds?ask=party").toString());
        button(gm.locator("main"), "Add a step").click();
        button(dialog, "Rest").click();
        button(dialog, "Short rest").click();
        assertThat(gm.locator(".steps")).containsText("Rest everyone short");
        assertThat(gm.locator(".steps")).containsText("Advance 1 hour");
        assertThat(gm.locator("#undo code")).hasText("damage all 12");
    }
}
