package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import peril.app.web.browser.Tab.Device;

/** The shared scenes, and in brief what other tests play at length in Chromium. */
class WebKitBrowserTest extends InEachEngine {
    @RegisterExtension
    final WebKit tab = new WebKit();

    @Override
    Tab tab() {
        return tab;
    }

    private void openTheScreen() {
        tab.resize(Device.LAPTOP);
        tab.visit(table.gm("table"));
    }

    private void openThePhone(String name) {
        table.campaign.letPlayersKeepHitPoints(true);
        tab.resize(Device.IPHONE);
        tab.visit(table.player(name, "sheet"));
    }

    @Test
    void theGmExposesThePartyPassesTimeAndUndoes() {
        openTheScreen();
        tab.type("e");
        tab.has("#dialog [data-filter]:focus");
        tab.type("cold\n");
        tab.press("#dialog [name='--temp']");
        tab.evaluate("document.activeElement.select()");
        tab.type("-10F");
        tab.has("#dialog .preview:not([aria-busy]) table");
        tab.press("#dialog footer .primary");
        tab.shows("[aria-label=Doc] .chips", "Cold -10F");
        tab.lacks("dialog[open]");
        tab.type("4");
        tab.shows(".now", "09:00");
        tab.shows("#side .log", "Fortitude against cold");
        tab.press("#undo");
        tab.shows(".now", "08:00");
    }

    @Test
    void aMistypedSheetIsRefusedBesideItsField() {
        openTheScreen();
        tab.press(".heads [data-open$=add]");
        tab.has("#dialog [name=NAME]:focus");
        tab.type("Tank\tlots\n");
        tab.shows("#dialog .field-refusal", "\"lots\"");
        tab.evaluate("document.activeElement.select()");
        tab.type("30\n");
        tab.shows("[aria-label=Tank] .hp", "30 / 30");
    }

    @Test
    void aCommandIsCompletedAndItsRollsAreTyped() {
        table.play("dice party saves");
        openTheScreen();
        tab.type("/save Sc");
        tab.shows("#completions", "Scout");
        tab.type("\t");
        tab.gives("document.getElementById('line').value", "save Scout ");
        tab.type("fort 12\n");
        tab.shows("#rolls", "needs 9");
        tab.press("#rolls [name=shown]");
        tab.type("9\n");
        tab.shows("#side .log", "9 +3 = 12");
    }

    @Test
    void hiddenSecretsLeaveThePage() {
        table.play("expose Scout anthrax --no-save");
        openTheScreen();
        tab.shows("[aria-label=Scout] .chips", "Anthrax");
        tab.press("[data-toggle=secrets]");
        tab.has("[data-secrets=hidden] [data-touch=live] [aria-label=Scout]");
        tab.gives("/anthrax/i.test(document.documentElement.outerHTML)", false);
    }

    @Test
    void aPlayerTakesABlowAndHealsOnTheKeypad() {
        openThePhone("Scout");
        tab.gives("document.querySelector('#pad [value=damage]').getBoundingClientRect().bottom < innerHeight", true);
        tab.press("[data-digit='1']");
        tab.press("[data-digit='1']");
        tab.press("#pad [value=damage]");
        tab.shows("#health", "11 / 22");
        tab.has("#toast p:not(:empty)");
        tab.press("[data-digit='4']");
        tab.press("#pad [value=heal]");
        tab.shows("#health", "15 / 22");
        assertThat(table.creature("Scout").hp()).isEqualTo(15);
    }

    @Test
    void aPlayerDrinksAPotionWithHerOwnDice() {
        table.play("add Lia --system 5e --hp 28", "damage Lia 20", "dice Lia all", "give Lia potion-of-healing");
        openThePhone("Lia");
        tab.press("#use-potion-of-healing summary");
        tab.press("#use-potion-of-healing button");
        tab.shows("#unfinished", "2d4+2");
        tab.press("#unfinished [value='7']");
        tab.shows("#health", "15 / 28");
        tab.lacks("dialog[open]");
    }

    @Test
    void aBlowThatIsSentWhilePerilIsDownCountsOnce() {
        openThePhone("Scout");
        table.stop();
        tab.has("[data-touch=lost]");
        tab.press("[data-digit='5']");
        tab.press("#pad [value=damage]");
        tab.shows("#unfinished", "it counts once");
        table.start();
        tab.shows("#health", "17 / 22");
        tab.lacks("dialog[open]");
        assertThat(table.creature("Scout").hp()).isEqualTo(17);
    }
}
