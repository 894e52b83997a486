package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.checkAccessible;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import peril.app.campaign.Request;
import peril.app.views.RouteView;
import peril.creature.GameSystem;
import peril.games.Games;

/** Laying out a route and marching it, with no command typed. */
class RoadBrowserTest extends AtTheScreen {
    private static final String TOO_WIDE = "document.documentElement.scrollWidth > innerWidth";

    private Locator road() {
        return gm.locator("#road");
    }

    /** By key, since a second click in one place so soon would be taken for a slip. */
    private static void press(Locator within, String name) {
        Locator button = button(within, name);
        assertThat(button).isEnabled();
        button.press("Enter");
    }

    private Locator leg(int number, String label) {
        return dialog.getByRole(AriaRole.GROUP, new Locator.GetByRoleOptions().setName("Leg " + number))
                .getByLabel(label, new Locator.GetByLabelOptions().setExact(true));
    }

    private void fillLeg(int number, String far, String terrain, String to) {
        leg(number, "Miles").fill(far);
        leg(number, "Terrain").selectOption(terrain);
        leg(number, "To").fill(to);
    }

    private RouteView route() {
        return RouteView.of(table.campaign.snapshot().world(), "party").orElseThrow();
    }

    @Test
    void threeLegsAreLaidOutInOneFormAndTheStripSaysWhenWhetherAndHowLikely() {
        play("give party food --count 40 --common", "give party water --count 6 --common");
        assertThat(road()).hasCount(0);
        assertThat(gm.locator("main")).not().containsText(Pattern.compile("[Rr]oute|March"));
        press(screen, "Journey");
        press(dialog, "Route");
        fillLeg(1, "24", "Plains", "Old Ford");
        leg(1, "Way").selectOption("Road");
        fillLeg(2, "4 hexes", "Desert", "");
        leg(2, "Weather").selectOption("Desert");
        leg(2, "Encounters").selectOption("Ash flats");
        fillLeg(3, "48", "Hills", "Junktown");
        checkAccessible(gm, "a new route");
        leg(3, "To").press("Enter");

        // A day of road at 3 miles an hour, and six of rough country at half that.
        assertThat(road()).containsText("96 mi to go Arrive Day 7");
        assertThat(road()).containsText("Food Lasts");
        assertThat(road()).containsText(Pattern.compile("Water runs out ≈?\\d+%, Day 4"));
        assertThat(road()).containsText(Pattern.compile("All get there [≈<>]?\\d+%"));
        List<Double> widths = road().locator(".leg").all().stream()
                .map(leg -> leg.boundingBox().width)
                .toList();
        Assertions.assertThat(widths.get(2) / widths.get(0)).isBetween(1.9, 2.1);
        checkAccessible(gm, "the strip");

        play("give party water --count 60 --common", "route party --leg 2 --weather none --encounters none");
        assertThat(road()).containsText("Water Lasts");
        assertThat(road()).containsText(Pattern.compile("All get there ≈?100%"));
        gm.setViewportSize(390, 844);
        Assertions.assertThat(gm.evaluate(TOO_WIDE)).isEqualTo(false);
        play("undo", "undo", "undo");
        assertThat(road()).hasCount(0);
    }

    @Test
    void aBadLegIsRefusedInItsOwnRowAndNothingTypedIsLost() {
        gm.keyboard().press("j");
        press(dialog, "Route");
        fillLeg(1, "12", "Hills", "");
        fillLeg(2, "0", "Swamp", "Mine");
        press(dialog, "Lay out the route");
        assertThat(leg(2, "Miles")).hasAttribute("aria-invalid", "true");
        assertThat(dialog).containsText("has no length");
        assertThat(road()).hasCount(0);
        leg(2, "Miles").fill("10km");
        leg(3, "To").fill("Nowhere");
        press(dialog, "Lay out the route");
        assertThat(leg(3, "Miles")).hasAttribute("aria-invalid", "true");
        leg(3, "To").fill("");
        press(dialog, "Add, and lay out more");
        assertThat(dialog).containsText("6.21 miles of swamp to Mine");
        assertThat(leg(3, "Miles")).hasValue("");
    }

    @Test
    void legsAreChangedAndDroppedAndThePartyIsPlacedAndTurnedBack() {
        play(
                "route party 10km plains --road --to Ford --lost-dc 9",
                "route party 9mi hills",
                "route party 30mi swamp --to Mine");
        press(road(), "The route");
        press(dialog, "Change leg 1");
        assertThat(button(dialog, "Change it")).isVisible();
        field("Way").selectOption("Off road");
        field("DC to find the way").fill("");
        checkAccessible(gm, "a leg");
        press(dialog, "Change it");
        assertThat(dialog.locator(".legs li").first()).containsText("6.21 miles of plains to Ford ");
        Assertions.assertThat(route().legs().get(0).miles()).isEqualTo(6.213712);
        press(dialog, "Drop leg 2");
        assertThat(dialog.locator(".legs li")).hasCount(2);

        // Another tab drops a leg, so that this one's numbers mean others.
        play("route party --drop 1");
        press(dialog, "Drop leg 1");
        assertThat(gm.locator("#toast")).containsText("The route has changed");
        play("undo");

        field("Miles from the start").fill("50");
        field("Miles from the start").press("Enter");
        assertThat(dialog).containsText("The route is only 36.21 miles long");
        field("Miles from the start").fill("10");
        field("Miles from the start").press("Enter");
        assertThat(road()).containsText("26 mi to go");
        press(road(), "The route");
        assertThat(dialog.locator(".legs li").first()).containsText("Done");
        press(dialog, "Turn back");
        assertThat(road()).containsText("10 mi to go");
    }

    @Test
    void howTheyMarchOpensAsItStandsAndSaysWhatAChangeWouldDo() {
        play(
                "remove all",
                "rule system 5e",
                "add Lia --hp 20 --survival 4",
                "add Bren --hp 20",
                "add Pony --hp 11 --trait animal");
        play("route party 90mi plains --road");
        press(road(), "Set out");
        assertThat(dialog).containsText("arrive on Day 4");
        field("Pace").selectOption("Fast");
        field("Guide").selectOption("Lia (+4)");
        field("Bren (+0)").check();
        field("They ride their animals").check();
        assertThat(dialog).containsText("arrive on Day 3");
        checkAccessible(gm, "how they march");
        press(dialog, "Set out");
        press(road(), "How they march");
        field("Hours a day").fill("10");
        field("By vehicle, at").fill("5mph");
        press(dialog, "March so");
        assertThat(dialog).containsText("A vehicle has its own speed");
        field("By vehicle, at").fill("");
        press(dialog, "March so");
        assertThat(dialog).isHidden();
        Assertions.assertThat(route().march())
                .isEqualTo("10 hours a day from 08:00, at a fast pace, mounted, guided by Lia, with Bren foraging");
        press(road(), "How they march");
        press(dialog, "Halt");
        press(road(), "Set out");
        assertThat(field("Hours a day")).hasValue("10");
    }

    @Test
    void aPastedTableGoesOnALegAndKeepsWhatWasTypedAbove() {
        play("route party 30mi plains --road", "route party 30mi hills --road", "march party");
        press(road(), "The route");
        fillLeg(3, "5", "Swamp", "");
        leg(3, "Encounters").selectOption("Ash flats");
        dialog.getByText("Paste an encounter table").click();
        Locator text = field("The table, as the book prints it");
        text.fill("A bad road\n1-3 Raiders <b>\n5-6 Wolves");
        assertThat(dialog).containsText("Line 3: This row begins at 5");
        text.fill("A bad road\n1-3 Raiders <b>\n4 Raiders again");
        field("Chance").fill("often");
        assertThat(field("Chance")).hasAttribute("aria-invalid", "true");
        field("Chance").fill("always");
        assertThat(dialog.locator(".preview")).containsText(Pattern.compile("Raiders <b>\\s*75%"));
        field("Use it on").selectOption("1");
        checkAccessible(gm, "a pasted table");
        press(dialog, "Add the table");
        assertThat(dialog.locator(".legs li").first()).containsText("encounters from a-bad-road");
        assertThat(dialog.locator(".legs li").last()).not().containsText("encounters");
        assertThat(text).hasValue("");
        assertThat(leg(3, "Miles")).hasValue("5");
        assertThat(leg(3, "Encounters")).hasValue("ash-flats");
        assertThat(leg(3, "Encounters")).containsText("A bad road");
        gm.keyboard().press("Escape");
        press(road(), "March a day");
        assertThat(gm.locator("#stop")).containsText("Raiders");
    }

    private static void roll(Page phone, String what, int face) {
        assertThat(phone.locator("#calls h2")).containsText(what);
        press(phone.locator("#calls"), face + "$");
        assertThat(phone.locator("#calls h2")).hasCount(0);
    }

    @Test
    void aWeekIsOnePressADayWithPhonesAnEncounterAFightAndARest() {
        // Only the middle leg has a table, which is first rolled at noon on the fourth day.
        table.campaign.execute(
                Request.of("pack ambush.yaml")
                        .withTexts(
                                Map.of(
                                        "ambush.yaml",
                                        "pack: ambush\nencounters:\n  ambush: {every: 20 hours, chance: always, entries: [{text: Raiders on the ridge}]}")));
        play(
                "dice all saves",
                "give party food --count 30 --common",
                "give party water --count 30 --common",
                "route party 18mi hills",
                "route party 6mi hills --encounters ambush",
                "route party 18mi hills --to Junktown");
        Page scout = chromium.phone(table.player("Scout", "sheet"));
        Page doc = chromium.phone(table.player("Doc", "sheet"));
        Locator report = gm.locator("#day-report");
        press(road(), "Set out");
        field("Guide").selectOption("Scout");
        dialog.getByLabel("Doc (").check();
        press(dialog, "Set out");
        roll(scout, "finding the way", 20);
        for (int day = 1; day <= 7; day++) {
            press(road(), "March a day");
            if (day > 1) {
                roll(scout, "finding the way", 20);
            }
            if (day == 4) {
                fightAndRest();
            }
            roll(doc, "foraging", day == 2 ? 17 : 2);
            assertThat(report).containsText("Day " + day + " on the road");
            assertThat(report).containsText("8 hours: 6 miles");
            assertThat(report).containsText(day == 2 ? "Doc found 2 food and 2 water." : "Doc found nothing.");
            assertThat(report.getByText("Doc found")).hasCount(1);
            assertThat(report.getByText("takes 2 water")).hasCount(day == 1 ? 0 : 1);
            assertThat(report.getByText("Raiders")).hasCount(day == 4 ? 1 : 0);
            assertThat(report)
                    .containsText(day == 4 ? Pattern.compile("Doc: lost \\d+ hp") : Pattern.compile("Worse\\s*Nobody"));
            if (day == 4) {
                checkAccessible(gm, "the day's report");
                assertThat(scout.locator("#journey")).containsText("Bound for Junktown; 8 hours marched today");
            }
        }
        assertThat(road()).containsText("Junktown Arrived");
        Assertions.assertThat(scout.content() + doc.content()).doesNotContain("mile", "Raiders on");
        press(road(), "End the journey");
        assertThat(road()).hasCount(0);
    }

    private void fightAndRest() {
        assertThat(gm.locator("#stop")).containsText("Raiders on the ridge");
        assertThat(gm.locator(".now")).containsText("12:00");
        press(screen, "Journey");
        press(dialog, "Start a fight");
        press(dialog, "Scout");
        press(dialog, "Doc");
        press(dialog, "Start the fight");
        assertThat(road()).hasCount(0);
        choose("Doc", "Damage");
        dialog.locator(".field input").first().fill("9");
        gm.keyboard().press("Enter");
        assertThat(row(gm, "Doc")).containsText("10 / 19");
        press(screen, "End the fight");
        press(screen, "Rest");
        field("Or for").fill("2h");
        press(dialog, "Night's rest");
        assertThat(gm.locator(".now")).containsText("14:00");
        press(road(), "March on");
    }

    @Test
    void withSecretsHiddenADayIsStillOnePressAndNoDistanceShows() {
        play("route party 47mi hills --to Junktown", "march party --rolls 1,3");
        Chromium.toggleSecrets(gm);
        assertThat(road()).containsText("Bound for Junktown");
        gm.keyboard().press("w");
        assertThat(gm.locator("#day-report")).containsText("8 hours");
        press(road(), "How they march");
        assertThat(field("Guide")).isVisible();
        Assertions.assertThat(gm.content()).doesNotContainPattern("mile|\\bmi\\b|hills|lost for|[Aa]rrive");
        Chromium.toggleSecrets(gm);
        assertThat(gm.locator("#day-report")).containsText("8 hours: 7.5 miles, lost for 3 hours");
    }

    @Test
    void everyGamesWelcomeHasARouteToMarch() {
        play("remove all");
        for (GameSystem game : Games.played()) {
            play("rule system " + game.id());
            press(screen, "Load the journey");
            assertThat(road()).containsText(Pattern.compile("All get there [≈<>]?\\d+%"));
            Assertions.assertThat(table.campaign.snapshot().world().games()).containsExactly(game);
            press(road(), "March a day");
            assertThat(gm.locator("#day-report, #stop").first()).isVisible();
            play("undo", "undo");
        }
    }

    @Test
    void addingFoesForAFightLeadsBackToTheOrderOfTurns() {
        press(screen, "Journey");
        press(dialog, "Start a fight");
        press(dialog, "Add their foes first");
        field("Name").fill("Ghoul");
        field("Full HP").fill("10");
        field("Full HP").press("Enter");
        assertThat(dialog).containsText("Who goes first?");
        assertThat(button(dialog, "Ghoul 3")).isVisible();
    }

    @Test
    void aCampThatWouldWasteTheDayIsBrokenFirst() {
        play("route party 40mi plains --road", "shelter party", "march party");
        press(road(), "Break camp to march");
        press(road(), "March a day");
        assertThat(gm.locator("#day-report")).containsText("8 hours: 24 miles");
    }
}
