package peril.route;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.route.Trek.miles;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class MarchTest {
    private final Table table = Table.with("""
            add Scout --level 3 --hp 30 --survival 6
            add Doc --level 2 --hp 20
            route party 500mi plains --road""");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d20     | 30 | jungle --road    |                   | 18
            d20     | 20 | tundra --road    |                   | 12
            special | 40 | desert --road    |                   | 16
            d20     | 30 | hills --road     | --speed 5mph      | 30
            pf2e    | 25 | jungle --road    |                   | 10
            pf2e    | 25 | hills --road     |                   | 20
            pf2e    | 25 | jungle --road    | --speed 10mph     | 60
            5e      | 25 | plains --road    | --pace fast       | 30
            5e      | 40 | mountains --road | --pace fast       | 24
            5e      | 30 | forest --road    | --pace slow       | 18
            5e      | 30 | desert --road    | --speed 8km/h     | 19.88
            """)
    void eachGameHasItsOwnMilesADay(String game, int speed, String leg, @Nullable String how, double miles) {
        Table own = Table.with("add A --hp 9 --system %s --speed %d\nroute party 99mi %s\nmarch party %s\nadvance 20h"
                .formatted(game, speed, leg, how == null ? "" : how));
        assertThat(miles(own)).isEqualTo(miles);
    }

    @Test
    void aGroupOfSeveralGamesGoesAtTheSlowestOfTheirSpeeds() {
        table.play("add Kyra --system pf2e --hp 20\nadd Elf --system 5e --hp 9\nmarch party\nadvance 2h");
        assertThat(miles(table)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"2024, 2, 30", "2024, 3, 18", "2014, 1, 30", "2014, 2, 18"})
    void halfSpeedMeansASlowPace(String edition, int exhaustion, double miles) {
        Table fifth = Table.with("""
                rule system 5e
                rule exhaustion %s
                add Elf --hp 9
                condition Elf exhaustion %d
                route party 99mi plains --road
                march party --pace fast
                advance 8h""".formatted(edition, exhaustion));
        assertThat(miles(fifth)).isEqualTo(miles);
    }

    @ParameterizedTest
    @CsvSource({"07:00, 24", "15:59, 24", "16:00, 0"})
    void theDayBeginsAtOnceIfThereIsTime(String time, double miles) {
        table.play("clock --time " + time + "\nmarch party\nadvance to 23:59");
        assertThat(miles(table)).isEqualTo(miles);
    }

    @Test
    void theyMoveForTheirHoursAroundAnyHaltAndDropWhatIsNotDoneInSixteen() {
        table.play("shelter party --daily 12:00-16:00\nmarch party\nadvance 14h")
                .says(
                        "12:00  Party halts, because Scout is in shelter",
                        "20:00  Party ends the day's march after 8 hours")
                .play("shelter party --stop\nshelter Doc --daily 07:00-20:00\nmarch party --from 06:00\nadvance 1d")
                .says("Day 2 22:00  Party ends the day's march after 3 hours: 9 miles");
    }

    @Test
    void givenAgainItSetsEveryOptionAnewAndTheHoursStillCount() {
        table.play("march party --speed 6mph\nadvance 5h\nmarch party --hours 6\nadvance 8h");
        assertThat(miles(table)).isEqualTo(33);
    }

    @Test
    void theyPushOnAtOnceFromADayThatAHaltMadeLateButNotInTheEvening() {
        table.play("shelter party --daily 12:00-16:00\nmarch party --from 06:00 --hours 4\nadvance 4h")
                .play("advance to 16:00\nmarch party --from 06:00 --hours 7\nadvance 3h");
        assertThat(miles(table)).isEqualTo(12);

        table.play("advance to day 2 17:00\nmarch party --from 06:00 --hours 8\nadvance 3h");
        assertThat(miles(table)).isEqualTo(36);
    }

    @Test
    void aDayWithNoHoursIsNotTakenUpAgainInTheEvening() {
        table.play("march party --hours 0\nadvance to 17:00\nmarch party\nadvance 6h")
                .says("set out on Day 2 08:00");
        assertThat(miles(table)).isZero();
    }

    @Test
    void theyStandStillForTheDyingForARestAndForTheirOwnFight() {
        table.play("add Raider --hp 5 --group foes\nadd Dog --hp 5 --group foes\nmarch party")
                .play("turns Raider,Dog\nturn\nturn\nturns --stop");
        assertThat(miles(table)).isEqualTo(0.01);

        table.play("turns Scout,Raider\nturn\nturn\nturns --stop\nrest Doc long --for 1h\nadvance 1h");
        assertThat(miles(table)).isEqualTo(0.01);

        table.play("damage Doc 21\nadvance 1r", 1).says("halts, because Doc is dying");
        assertThat(miles(table)).isEqualTo(0.01);
    }

    @Test
    void theFallenAreCarriedAndTheDeadLeftBehind() {
        table.play("add Wire --hp 9 --speed 10\ncondition Wire paralyzed\nmarch party\nadvance 2h")
                .says("1.5 miles an hour, carrying Wire")
                .play("condition Doc paralyzed\nadvance 2h")
                .says("too few can walk")
                .play("set Doc,Wire --status dead\nadvance 1h");
        assertThat(miles(table)).isEqualTo(6);
    }

    @Test
    void aConditionThatRunsOutChangesTheSpeedAtItsSecond() {
        table.play("march party\ncondition Doc paralyzed --for 20min\nadvance 1h");
        assertThat(miles(table)).isEqualTo(2.5);
    }

    @Test
    void aForcedMarchCallsForAConCheckEachHourAtARisingDc() {
        table.play("march party --hours 10\nadvance 10h", 12, 11, 4, 13, 2, 14)
                .says("17:00  Scout", "DC 12, succeeds", "17:00  Doc", "fails", "18:00  Scout", "DC 14, fails")
                .leaves("Scout", "up 28/30, fatigued")
                .leaves("Doc", "up 16/20, fatigued")
                .play("advance to dawn")
                .leaves("Doc", "up 18/20");
    }

    @Test
    void theCarriedAndThoseInAVehicleAreSparedIt() {
        table.play("march party --hours 12 --speed 10mph\nadvance 11h")
                .play("condition Doc paralyzed\nmarch party --hours 12\nadvance 1h", 18)
                .says("Scout", "DC 18");
    }

    @Test
    void mountedOnlyTheAnimalsSpeedCountsAndTheyFailWithoutARoll() {
        table.refuses("march party --mounted", "no animal")
                .play("add Horse --hp 19 --speed 50 --trait animal\ncondition Doc paralyzed")
                .play("march party --mounted --hours 9\nadvance 9h", 3)
                .leaves("Horse", "up 16/19, fatigued");
        assertThat(miles(table)).isEqualTo(45);
    }

    @Test
    void inFifthEditionAFailureIsALevelOfExhaustion() {
        Table.with("rule system 5e\nadd Elf --hp 9\nroute party 99mi plains --road\nmarch party --hours 11")
                .play("advance 11h", 10, 14, 14)
                .says("DC 11, fails", "DC 12, succeeds", "DC 13, fails")
                .leaves("Elf", "up 9/9, exhaustion 2");
    }

    @Test
    void inPathfinderAFailureFatiguesAndASecondEndsTheDay() {
        Table pathfinder = Table.with("rule system pf2e\nadd Kyra --hp 20\nadd Val --hp 20")
                .play("route party 99mi plains --road\nmarch party --hours 12")
                .play("advance 14h", 14, 15, 17, 17)
                .says("DC 15", "Fatigued", "DC 17", "Can go no further", "18:00  Party ends the day's march");
        assertThat(miles(pathfinder)).isEqualTo(25);
    }

    @Test
    void aNightMarchLosesTheDawnsRestAndALongRestFollowsIt() {
        table.play("damage Scout 9\nclock --time 22:00\nmarch party --from 22:00\nadvance to 13:59")
                .says("marches by night", "06:00  Scout  Begins a")
                .leaves("Scout", "up 21/30")
                .play("advance 1min")
                .leaves("Scout", "up 24/30");
    }

    @Test
    void aMarchThatEndsAtTenOrIsCalledOffAtOnceSparesTheNight() {
        table.play("damage Scout 9\nmarch party --from 14:00\nadvance to dawn")
                .leaves("Scout", "up 24/30")
                .play("march party --stop\nadvance to 05:00\nmarch party --from 05:00\nmarch party --stop\nadvance 1h")
                .leaves("Scout", "up 27/30");
    }

    @Test
    void aDayWithAMarchIsNoDayInBed() {
        table.play(
                        "damage Scout 6\ndamage Scout 6\nmarch party --hours 1\nadvance 4h\nrest party bed\nadvance to 08:00")
                .leaves("Scout", "up 21/30")
                .play("march party --stop\nadvance to dawn")
                .leaves("Scout", "up 27/30");
    }

    @Test
    void aStandingOrderMayChangeTheMarch() {
        table.play("march party\nwhen party at 10:00 then march party --stop\nwhen party at 11:00 then march party")
                .play("advance 10h")
                .says("17:00  Party ends the day's march after 8 hours: 24 miles");
    }

    @Test
    void whatCannotBeAMarchIsRefused() {
        table.play("add Raider --hp 5 --group foes")
                .refuses("march party --guide Raider", "Raider is in foes")
                .refuses("march party --forage Doc,Raider", "Raider is in foes")
                .refuses("march party --hours 17", "from 0 to 16")
                .refuses("march party --pace fast", "has no paces")
                .refuses("march party --speed 5", "needs a unit")
                .refuses("march party --speed 5mph --mounted", "cannot go with")
                .refuses("march party --stop --hours 3", "takes nothing else");
    }

    @Test
    void scoutsWhoJoinThePartyAgainAreToldHowFarBackThatIs() {
        Table.with("add Ash --hp 9\nadd Briar --hp 9\nroute party 20mi plains --road\nmove Ash scouts\n"
                        + "march scouts\nadvance 1h")
                .play("move Ash party")
                .says("Moves to party, 3 miles back along the route.", "nobody is left to march");
    }
}
