package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A Pathfinder fight, run in a hurry. */
class FightBrowserTest extends AtTheScreen {
    private Locator current;
    private Locator news;

    @BeforeEach
    void fight() {
        play(
                "remove all",
                "rule system pf2e",
                "add Amiri --hp 30",
                "add Kyra --hp 20",
                "add Ezren --hp 16",
                "add Ogre --hp 50 --group foes",
                "turns Amiri,Ogre,Kyra");
        current = gm.locator("#turns [aria-current]");
        news = gm.locator("#turn-news");
    }

    @Test
    void oneKeyEndsATurnAndShowsWhatHappenedOnEitherSide() {
        play(
                "turns --stop",
                "condition Kyra dying 1",
                "turns Amiri,Ogre,Kyra",
                "condition Amiri frightened 2",
                "condition Ogre stunned 1 --for 1r",
                "condition Ogre 1d4 persistent fire",
                "dice Kyra,Ogre all");
        assertThat(gm.locator("#due"))
                .containsText(Pattern.compile("End: Amiri.*Start: Kyra.*needs 11", Pattern.DOTALL));
        gm.keyboard().press("n");
        assertThat(news)
                .containsText(Pattern.compile(
                        "last turn ended.*Frightened 1.*Ogre's turn starts.*stunned 1", Pattern.DOTALL));
        gm.keyboard().press("n");
        assertThat(news).containsText("As the turn ends");
        play("answer Ogre 3", "answer Ogre 2", "answer Kyra 15");
        play("damage Ogre 5");
        assertThat(news)
                .containsText(Pattern.compile("last turn ended.*3 persistent fire.*turn starts", Pattern.DOTALL));
        assertThat(news).not().containsText("5 damage");
        Chromium.checkAccessible(gm, "fight");
        Page phone = chromium.phone(table.gm("table"));
        assertThat(phone.locator("#turn-news")).isInViewport();
    }

    @Test
    void keysPressedInHasteEachTakeATurn() {
        for (int press = 0; press < 7; press++) {
            gm.keyboard().press("n");
        }
        assertThat(gm.locator("#turns h2")).hasText("Round 3");
        assertThat(current).hasText("Ogre");
        assertThat(gm.locator("#toast")).not().containsText("changed");
    }

    @Test
    void aLatecomerTakesTwoPressesAndSomeoneNewOneLine() {
        button(screen, "Latecomer").click();
        Chromium.checkAccessible(gm, "latecomer");
        button(dialog, "Ezren").click();
        assertThat(gm.locator("#turns li")).hasText(new String[] {"Amiri", "Ogre", "Kyra", "Ezren"});

        gm.keyboard().press("+");
        assertThat(field("Name")).isFocused();
        field("Name").fill("Dire wolf");
        field("Their turn comes").selectOption("Amiri");
        field("Name").press("Enter");
        assertThat(dialog).containsText("Give their hit points");
        field("Hit points").fill("24");
        field("Hit points").press("Enter");
        assertThat(gm.locator("#turns li")).hasText(new String[] {"Amiri", "Dire wolf", "Ogre", "Kyra", "Ezren"});
        gm.keyboard().press("n");
        assertThat(current).hasText("Dire wolf");
    }

    @Test
    void timeThatAStopHasLeftWaitsUntilTheFightIsOver() {
        play("turns --stop", "note wolves --in 1h", "advance 8h", "turns Amiri,Ogre");
        assertThat(gm.locator("#stop button")).isDisabled();
        gm.keyboard().press("c");
        gm.keyboard().press("n");
        assertThat(current).hasText("Ogre");
        button(screen, "End the fight").click();
        assertThat(gm.locator("#stop button")).isEnabled();
    }

    @Test
    void onlyThoseWhoTakeNoTurnAreStruckFromTheOrder() {
        play("condition Kyra dying 1", "set Ogre --status dead");
        assertThat(gm.locator("#turns .dead")).hasText(new String[] {"Ogre"});
    }

    @Test
    void withSecretsHiddenAHealersRollIsNamedAndNoTurnIsYours() {
        play(
                "rule system pf1e",
                "add Val --hp 22",
                "add Doc --hp 15",
                "treat Val --by Doc",
                "turns Doc,Val",
                "expose Val greenblood-oil --rolls 2",
                "dice Doc all",
                "turn");
        gm.keyboard().press("h");
        assertThat(gm.locator("#rolls")).not().containsText("DC");
        assertThat(gm.locator("#rolls label")).hasText("Doc Healer's check against greenblood oil, for Val");
        assertThat(screen).containsText("Val Round 1: takes a turn.");
        gm.locator("#rolls input[name=shown]").fill("17");
        gm.keyboard().press("Enter");
        assertThat(screen).containsText("Healer's check against greenblood oil: 17");
    }

    @Test
    void aHealerTapsTheirCheckInOnTheirOwnPhone() {
        play("rule system 3.5", "add Val --hp 22", "add Doc --hp 15", "turns --stop", "treat Val --by Doc");
        play("expose Val greenblood-oil --rolls 2", "dice Doc all", "advance 1min");
        Page phone = chromium.phone(table.player("Doc", "sheet"));
        assertThat(phone.locator("#calls")).containsText("Healer's check against greenblood oil, for Val");
        phone.locator("#calls button[value='17']").click();
        assertThat(screen).containsText("Healer's check against greenblood oil: 17");
    }

    @Test
    void aFoeFromAnotherGroupIsDamagedWithNoNameTyped() {
        gm.keyboard().press("d");
        field("Ogre").check();
        field("How much").fill("7");
        field("How much").press("Enter");
        assertThat(screen).containsText("7 damage, 43 of 50 left");
    }

    @Test
    void aRowNamesOnlyAHelperWhoIsThere() {
        play("aid party --by Ezren");
        assertThat(screen).containsText("first aid from Ezren");
        play("move Ezren camp");
        assertThat(screen.locator(".party-row").first()).not().containsText("from Ezren");
    }
}
