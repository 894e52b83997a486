package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.views.DayReport;
import peril.app.views.PlayerView;
import peril.app.views.RouteView;
import peril.app.views.redaction.Redaction;
import peril.dice.Question;
import peril.units.Durations;

/** A route in a campaign: stops, real dice, corrections and secrets. */
class RoadTest extends AtTheTable {
    private double miles() {
        return RouteView.of(gm.world(), "party").orElseThrow().miles();
    }

    private int roll(String cause) {
        return gm.rolls().stream()
                .filter(roll -> roll.question().cause().equals(cause))
                .findFirst()
                .orElseThrow()
                .number();
    }

    @Test
    void timeStopsAtEachNamedPlaceAndContinueGoesOnToTheArrival() {
        gm.says(
                "route party 6mi plains --road --to Ford\nroute party 3mi plains --road\nroute party 27mi plains --road --to Mine");
        assertThat(gm.says("march party\nadvance to arrival"))
                .contains("Time stopped at Day 1 10:00: Party reaches Ford.", "Left to play: the way to arrival.");
        restart();
        assertThat(gm.says("status --json"))
                .contains("\"toArrival\":true", "\"miles\":6,\"milesLeft\":30,\"arrived\":false");

        assertThat(gm.says("continue")).contains("It is now Day 2 12:00: Party arrives at Mine.");
        assertThat(gm.isRefused("continue")).contains("No advance has time left");
        assertThat(gm.isRefused("march party")).contains("has arrived", "route party --back");
        assertThat(gm.isRefused("advance to arrival")).contains("No group is marching");

        gm.says("undo");
        assertThat(miles()).isEqualTo(6);
        gm.says("march party --stop\ncontinue");
        assertThat(gm.clock()).isEqualTo("Day 1 10:00");
    }

    @Test
    void anEncounterStopsTimeForAFightAndARestAndTheMarchGoesOn() {
        gm.says("route party 30mi plains --road --encounters ash-flats\nmarch party");
        assertThat(gm.says("advance to arrival --rolls 1,2"))
                .contains("Time stopped at Day 1 14:00: Encounter for party: Raiders on the ridge.");
        assertThat(gm.seenBy("Doc")).doesNotContain("Raiders", "ncounter");

        gm.says("add Raider --hp 5 --group foes\nturns Scout,Raider\nturn\nturn\nturns --stop\nremove Raider");
        gm.says("rest party long --for 1h\ncontinue --rolls 6,6,6");
        assertThat(gm.clock()).isEqualTo("Day 2 10:00");
        assertThat(gm.says("log")).contains("Day 1 17:00:12  Party ends the day's march after 8 hours");
    }

    @Test
    void theGuideAndTheForagerRollByHandAndTheAdvanceKeepsItsGoal() {
        gm.says("dice all saves\ngive party food --count 9 --common\nroute party 7mi hills\nmarch party --forage Doc");
        assertThat(gm.waiting())
                .singleElement()
                .asString()
                .contains("Scout: Survival check for finding the way, DC 10");
        assertThat(gm.seenBy("Scout"))
                .contains("Survival check for finding the way")
                .doesNotContain("DC");
        assertThat(PlayerView.result(gm.waiting().get(0).question(), 1)).isEqualTo("You rolled 1");

        gm.says("answer Scout 19\nadvance to arrival");
        assertThat(gm.waiting()).singleElement().asString().contains("Doc: Survival check for foraging, DC 15");
        restart();
        gm.says("answer Doc 19");
        assertThat(gm.clock()).isEqualTo("Day 2 08:00");
        gm.says("answer Scout 19\nanswer Doc 1");

        assertThat(gm.clock()).isEqualTo("Day 2 09:20");
        assertThat(gm.waiting()).isEmpty();
        assertThat(gm.campaign().snapshot().stop()).isNull();
        assertThat(gm.world().journey().stores().total("party", "food")).isEqualTo(10);
    }

    @Test
    void aDaysMarchRunsToItsEndThroughAMiddayHaltAndThenToTheNextDays() {
        assertThat(gm.isRefused("advance march")).contains("Party is not marching");
        gm.says("route party 99mi plains --road\nshelter party --daily 12:00-14:00\nmarch party\nadvance march");
        assertThat(gm.clock()).isEqualTo("Day 1 18:00");
        gm.says("advance to 09:00\nrest party long --for 3h\nadvance march party");
        assertThat(gm.clock()).isEqualTo("Day 2 21:00");
        assertThat(miles()).isEqualTo(48);
        gm.says("march party --hours 0 --forage Doc\nadvance march");
        assertThat(gm.clock()).isEqualTo("Day 3 18:00");
        gm.says("move Doc rear\nmarch rear");
        assertThat(gm.isRefused("advance march")).contains("Several groups are marching");
        assertThat(gm.isRefused("advance march raer")).contains("rear");
    }

    @Test
    void aDaysMarchThatACorrectionMakesNeedlessIsOnlyTimeThatPasses() {
        gm.says("route party 12mi hills\nmarch party --rolls 1,3\nadvance march\nadvance march --rolls 20");
        gm.says("correct " + roll(Question.NAVIGATION) + " 20");
        assertThat(gm.clock()).isEqualTo("Day 2 16:00");
        assertThat(gm.says("log")).contains("Day 1 16:00  Party arrives");
    }

    @Test
    void aLegsOwnDcCanBeTakenOff() {
        gm.says("route party 12mi hills --lost-dc 30 --forage-dc 2\nroute party --leg 1 --lost-dc none");
        assertThat(gm.says("route party")).contains("forage DC 2").doesNotContain("lost DC");
    }

    @Test
    void everyoneIsAskedForAnHourOfForcedMarchAtOnce() {
        gm.says("dice all saves\nroute party 99mi plains --road\nmarch party --hours 9\nadvance 12h");
        assertThat(gm.waiting()).extracting(ask -> ask.question().who()).containsExactly("Scout", "Doc");

        gm.says("answer Doc 20\nanswer Scout 1");
        assertThat(gm.clock()).isEqualTo("Day 1 20:00");
        assertThat(gm.hp("Scout")).isLessThan(22);
        assertThat(gm.hp("Doc")).isEqualTo(9);
    }

    @Test
    void aCorrectionMovesTheArrival() {
        gm.says("route party 6mi hills\nmarch party --rolls 1,3\nadvance to arrival\nadvance 1h");
        assertThat(gm.clock()).isEqualTo("Day 1 16:00");

        gm.says("correct " + roll(Question.NAVIGATION) + " 20");
        assertThat(gm.clock()).isEqualTo("Day 1 13:00");

        gm.says("amend 3 route party 9mi hills");
        assertThat(gm.clock()).isEqualTo("Day 1 15:00");
        assertThat(gm.campaign().snapshot().stop()).isNull();
    }

    @Test
    void aCorrectionBeforeAStopLeavesTheRestOfTheWayToContinue() {
        gm.says("route party 3mi hills --to Ford\nroute party 3mi hills\nmarch party --rolls 20\nadvance to arrival");
        gm.says("correct " + roll(Question.NAVIGATION) + " 1");
        assertThat(gm.clock()).isEqualTo("Day 1 10:00");
        assertThat(gm.says("log")).doesNotContain("after a year");

        gm.says("continue --through");
        assertThat(miles()).isEqualTo(6);
        assertThat(gm.world().now()).isLessThan(2 * Durations.DAY);
    }

    @Test
    void aPartyThatCannotArriveStopsAfterAWeekOfHandRolledDays() {
        gm.says("dice Scout saves\nroute party 6mi hills\nshelter Doc\nmarch party\nanswer --rest\nadvance to arrival");
        String last = "";
        while (!gm.waiting().isEmpty()) {
            last = gm.says("answer --rest");
        }
        assertThat(last)
                .contains("It is now Day 8 08:00: Party has come no nearer for a week, because Doc is in shelter.");
    }

    @Test
    void playersSeeTheNextStopAndTheHoursWhetherOrNotTheyAreLost() {
        gm.says("route party 40mi hills --to Ford\nmarch party --rolls 20\nadvance 1d --rolls 20\nadvance 3h");
        String found = gm.seenBy("Scout");
        Snapshot hidden = Redaction.of(gm.campaign().snapshot(), "party");
        assertThat(found).contains("Bound for Ford; 3 hours marched today").doesNotContain("mile");

        gm.says("undo\nundo\nundo\nundo\nroute party 50mi swamp --to Ford\nmarch party --rolls 1,6");
        gm.says("advance 1d --rolls 1,2\nadvance 3h");
        assertThat(gm.seenBy("Scout")).isEqualTo(found);
        assertThat(Redaction.of(gm.campaign().snapshot(), "party").world().journey())
                .isEqualTo(hidden.world().journey());
    }

    @Test
    void theStatusSaysWhenTheyShouldArriveAndWhatWillNotLast() {
        gm.says(
                "give party water --count 5 --common\nroute party 90mi plains --road --to Mine\nmarch party\nadvance 1h");
        assertThat(gm.says("status"))
                .contains(
                        "Route: 3 miles done, with 87 miles to Mine. They should arrive on Day 4 at 14:00.",
                        "Water falls short on Day 4: they need 1 more.",
                        "March: 8 hours a day from 08:00",
                        "End of the day's march for party");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flats", "border", "moors"})
    void aWholeJourneyOfWaitsAndStopsPlaysAgainAsItWas(String example) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../examples", example + ".peril"));
        try (Gm other = Gm.in(folder, 7)) {
            for (String line : lines.subList(1, lines.size())) {
                other.says(line.startsWith("advance") ? "dice all all\n" + line : line);
            }
            int presses = 0;
            while (other.tries("answer --rest") || other.tries("continue")) {
                presses++;
            }
            String arrived = other.says("status --json");
            List<String> log =
                    other.lines().stream().map(line -> line.event().toString()).toList();
            assertThat(arrived).contains("\"arrived\":true");
            assertThat(presses).isGreaterThan(5);

            other.says("amend 1 " + lines.get(1));
            assertThat(other.lines())
                    .extracting(line -> line.event().toString())
                    .containsExactlyInAnyOrderElementsOf(log);
            assertThat(other.says("status --json"))
                    .isEqualTo(arrived.replaceFirst(
                            "\"revision\":\\d+",
                            "\"revision\":" + other.campaign().snapshot().revision()));
        }
    }

    @Test
    void theDaysReportNamesHarmThatOnlyUndoesTheNightsHealing() {
        gm.says("remove Doc\nroute party 90mi plains --road\nmarch party --hours 9\nadvance march --rolls 1,2");
        gm.says("advance march --rolls 1,1");
        assertThat(DayReport.of(gm.campaign(), "party").orElseThrow().worse())
                .containsExactly("Scout: lost 1 hp, fatigued.");
    }
}
