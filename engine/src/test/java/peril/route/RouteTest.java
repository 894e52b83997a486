package peril.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.route.Trek.clock;
import static peril.route.Trek.miles;
import static peril.route.Trek.route;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.units.Miles;

class RouteTest {
    /** At 3 miles an hour on a road across the plains. */
    private final Table table = Table.with("add Scout --hp 30 --survival 6\nadd Doc --hp 20");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30mi plains      | 30
            7.5 miles plains | 7.5
            48km plains      | 29.825817
            5 hexes plains   | 30
            1hex plains      | 6
            1,200mi plains   | 1200
            """)
    void aDistanceIsInMilesKilometresOrHexes(String leg, double miles) {
        table.play("route party " + leg);
        assertThat(Miles.of(route(table, "party").left())).isEqualTo(miles);
    }

    @Test
    void aHexIsAsWideAsTheTableSays() {
        table.play("route party 1 hex plains\nrule hex 12mi\nroute party 2 hexes plains\nrule hex 3")
                .play("route party 1 hex plains")
                .says("33 miles to go")
                .refuses("rule hex 0", "A hex cannot be")
                .refuses("rule hex 2 hexes", "unknown unit");
    }

    @Test
    void aLegKeepsItsTerrainWhenOnlyItsDistanceIsChanged() {
        table.play("route party 30mi hills --road\nroute party 5 hexes --leg 1\nroute party 12mi --leg 1");
        assertThat(route(table, "party").legs().get(0).say()).isEqualTo("12 miles of hills by road");
    }

    @Test
    void whatCannotBeALegIsRefused() {
        table.refuses("route party 0mi plains", "no length")
                .refuses("route party -3mi plains", "negative")
                .refuses("route party 30 plains", "needs a unit")
                .refuses("route party 30mi", "needs a terrain")
                .refuses("route party 30mi dessert", "Did you mean desert?")
                .refuses("route party 100001mi plains", "100,000 miles")
                .refuses("route party 3mi plains --encounters ash-flat", "Did you mean ash-flats?")
                .refuses("route party 3mi plains --weather balmy", "Unknown climate")
                .refuses("route party --to Junktown", "needs a distance")
                .refuses("route Scout 3mi plains", "is a character")
                .refuses("route party --done 3mi", "has no route")
                .refuses("march party", "has no route")
                .refuses("route party 3mi plains\nadvance to arrival", "No group is marching")
                .refuses("route party 3mi plains\nroute party --back --clear", "takes nothing else")
                .refuses("route party 1mi plains\n".repeat(1001), "at most 1,000 legs");
    }

    @Test
    void aLegEndsAtTheSecondWhenItsDistanceIsDone() {
        table.play("route party 4mi plains --road --to Ford\nroute party 1km hills --road\nmarch party")
                .play("advance to arrival")
                .says("Day 1 09:20  Party reaches Ford.", "Day 1 09:36:35  Party arrives.");
        assertThat(clock(table)).isEqualTo("Day 1 09:36:35");
        assertThat(route(table, "party").hasArrived()).isTrue();
    }

    @Test
    void theLinesAfterAnArrivalAreReadAtTheTrueTime() {
        table.play("""
                route party 30mi plains --road
                march party
                advance to arrival
                note Here --in 1h
                advance to 18:00
                advance to day 3 07:00""").says("Day 2 10:00  Party arrives", "Day 2 11:00  Reminder: Here");
        assertThat(clock(table)).isEqualTo("Day 3 07:00");
    }

    @Test
    void whetherAnyoneIsMarchingIsNotHeldAgainstAScriptOnceTimeHasPassed() {
        table.play("""
                route party 30mi plains --road
                when --once party at 09:00 then march party
                advance 2h
                advance to arrival
                march party --hours 4
                advance to arrival""").says("Day 2 10:00  Party arrives", "does not march", "no time passes");
    }

    @Test
    void aLegsWeatherIsSetOnEnteringItAndRolledOnce() {
        table.play("route party 3mi plains --road --weather temperate", 5, 6)
                .play("route party 30mi plains --road --weather desert\nmarch party")
                .play("advance 1h", 1, 1)
                .says("end of leg 1", "so 96 F by day")
                .play("advance 3h")
                .says("12:00  Scout  Exposed to heat");
    }

    @Test
    void aLegThatEndsAtDawnHasOneRollForItsWeather() {
        table.play(
                        "clock --time 05:00\nroute party 3mi plains --road\nroute party 9mi plains --road --weather temperate")
                .play("march party --from 05:00\nadvance 1h", 5, 6);
    }

    @Test
    void theGmSaysHowFarAlongTheyAre() {
        table.play("route party 10mi plains --road\nroute party 20mi hills --road --to Junktown")
                .play("route party --done 12mi\nroute party")
                .says("12 miles done, with 18 miles to Junktown", "Leg 1", "Done.", "Leg 2", "2 miles into it")
                .refuses("route party --done 31mi", "only 30 miles long")
                .play("route party --done 30mi")
                .says("arrives at Junktown")
                .play("route party --done 0mi\nroute party --clear\nroute party")
                .says("has no route");
    }

    @Test
    void aLegAheadIsChangedOrDroppedAndOneBehindIsNot() {
        table.play("route party 3mi plains --road\nroute party 9mi plains --road\nroute party 5mi hills --to Mine")
                .play("march party\nadvance 2h")
                .refuses("route party --drop 1", "behind them")
                .refuses("route party --drop 2", "3 miles into leg 2")
                .refuses("route party --leg 2 2mi plains", "3 miles into leg 2")
                .refuses("route party --leg 4 --road", "no leg 4")
                .play("route party --leg 3 8mi mountains --road")
                .says("8 miles of mountains by road to Mine")
                .play("route party --drop 3\nadvance to arrival");
        assertThat(clock(table)).isEqualTo("Day 1 12:00");
    }

    @Test
    void turningRoundRetracesWhatWasWalked() {
        table.play("""
                route party 6mi plains --road --to Ford
                route party 30mi hills --road --to Mine
                march party
                advance 4h
                route party --back
                route party --leg 2 --to Home
                advance to arrival""").says("14:00  Party reaches Ford", "16:00  Party arrives at Home");
        assertThat(miles(table)).isEqualTo(10.5);
    }

    @Test
    void afterArrivingTheyStayUntilToldToMarchAndTheDaysHoursStillCount() {
        table.play("route party 18mi plains --road\nmarch party\nadvance to arrival")
                .play("march party")
                .says("has arrived, so does not march")
                .play("route party --clear\nroute party 30mi plains --road\nmarch party\nadvance 6h");
        assertThat(miles(table)).isEqualTo(6);
    }

    @Test
    void aGroupMadeByMoveIsHaltedAtTheSamePlaceAndWhoeverJoinsIsWhereItIs() {
        table.play("route party 60mi plains --road\nmarch party\nadvance 2h\nmove Doc rear\nadvance 2h");
        assertThat(miles(table, "rear")).isEqualTo(6);
        assertThat(miles(table)).isEqualTo(12);

        table.play("move Doc party\nadvance 1h\nmove Doc rear\nmarch rear\nadvance 8h");
        assertThat(miles(table, "rear")).isEqualTo(24);
    }

    @Test
    void anAdvanceToArrivalWaitsForEveryMarchingGroup() {
        table.play("route party 30mi plains --road\nmove Doc rear\nmarch party\nmarch rear --hours 5")
                .play("advance to arrival")
                .says("Day 2 10:00  Party arrives", "Day 2 13:00  Rear arrives");
        assertThat(clock(table)).isEqualTo("Day 2 13:00");
    }

    @Test
    void aPartyThatCanNeverArriveSaysWhyAfterAWeek() {
        table.play("route party 30mi plains --road --to Mine\nmarch party\nadvance 1h\nshelter Doc")
                .play("advance to arrival")
                .says("no nearer for a week, because Doc is in shelter. It has 27 miles to Mine.");
        assertThat(clock(table)).isEqualTo("Day 8 09:00");

        table.play("shelter Doc --stop\nadvance to arrival").says("arrives at Mine");
    }

    @Test
    void anAdvanceToArrivalTakesAYearAtMostAndEndsWhenAllAreDead() {
        table.play("route party 9000mi plains --road\nmarch party\nadvance to arrival")
                .says("Day 366 08:00  Reminder: Party has not arrived after a year, with 240 miles to go.")
                .play("set party --status dead\nadvance to arrival")
                .says("all are dead");
        assertThat(clock(table)).isEqualTo("Day 366 08:00");
    }

    @Test
    void resettingTheCalendarKeepsWhatTheDayHasLeft() {
        table.play("route party 60mi plains --road\nmarch party\nadvance 2h\nclock --day 40\nadvance 10h")
                .says("Day 40 16:00  Party ends the day's march after 8 hours: 24 miles");
    }

    @Test
    void homebrewAddsATerrainForOneGameOrForAll() {
        table.homebrew("terrains:\n  salt-pan: {speed: 2/3, lost-dc: 5}\n  desert: {speed: 1}")
                .play("route party 2mi salt pan\nroute party 3mi desert\nmarch party\nadvance to arrival", 1);
        assertThat(clock(table)).isEqualTo("Day 1 10:00");

        assertThatThrownBy(() -> table.homebrew("terrains: {}")).hasMessageContaining("the terrain salt-pan");
        table.play("route party --clear")
                .homebrew("system: 5e\nterrains:\n  underdark: {fastest: slow}")
                .refuses("route party 3mi underdark", "has no row for");
    }
}
