package peril.route;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.route.Trek.miles;
import static peril.route.Trek.store;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Table;

/** The guide and the foragers. */
class SurvivalTest {
    private final Table table = Table.with("""
            add Doc --hp 20 --survival 2
            add Scout --hp 30 --survival 6
            add Mule --hp 19 --survival 9 --trait animal
            give party food --count 20 --common
            give party water --count 20 --common""");

    private static Table oneOf(String game, String sheet, String terrain) {
        return Table.with(
                "rule system %s\nadd A --hp 20 %s\ngive A food --count 5\ngive A water --count 5\nroute party 99mi %s"
                        .formatted(game, sheet, terrain));
    }

    @Test
    void theMostSkilledWhoIsNoAnimalGuidesAndAFailureCostsTheFirstHours() {
        table.play("route party 99mi hills\nmarch party", 3, 2)
                .says("Scout  Survival check for finding the way: 3 +6 = 9, DC 10, fails", "first 2 hours")
                .shows()
                .play("advance 2h");
        assertThat(miles(table)).isZero();

        table.play("advance 6h").shows();
        assertThat(miles(table)).isEqualTo(9);
    }

    @Test
    void aNamedGuideRollsWhileAbleAndOnlyOnceADay() {
        table.play("route party 99mi hills --lost-dc 12\nmarch party --guide Doc", 10)
                .says("Doc  Survival", "DC 12, succeeds")
                .play("march party --stop\nadvance 1h\nmarch party --guide Doc\ncondition Doc paralyzed")
                .play("advance 23h", 6)
                .says("Day 2 08:00  Scout  Survival");
    }

    @Test
    void aDayThatBeginsOnARoadHasNoRoll() {
        table.play("route party 3mi plains --road\nroute party 99mi hills\nmarch party\nadvance 8h");
        assertThat(miles(table)).isEqualTo(13.5);
    }

    @Test
    void inTheWastelandForagingHalvesTheSpeedAndEachTwoPointsFindMore() {
        table.play("route party 99mi plains --road\nmarch party --forage Scout,Doc\nadvance 8h", 12, 14)
                .says("Doc", "DC 15, fails", "Scout", "= 20");
        assertThat(miles(table)).isEqualTo(12);
        assertThat(List.of(store(table, "food"), store(table, "water"))).containsExactly(23.0, 23.0);
    }

    @Test
    void theyForageOnceADayByTheGroundWhereTheyStop() {
        table.play(
                        "route party 3mi plains --road\nroute party 99mi forest --road\nmarch party --hours 4 --forage Scout")
                .play("advance 4h", 4)
                .says("DC 10, succeeds")
                .play("march party --hours 5 --forage Scout\nadvance 2h");
        assertThat(store(table, "food")).isEqualTo(21);
    }

    @Test
    void withNoHoursTheyForageAtDuskAndNobodyGuides() {
        table.play("route party 99mi desert --forage-dc 8\nadvance 3h\nmarch party --hours 0 --forage Scout")
                .play("advance to day 2 20:00", 1, 2)
                .says("Day 1 18:00  Scout", "Day 2 18:00  Scout");
    }

    @Test
    void inFifthEditionThePaceHelpsOrHindersAndWisdomCounts() {
        Table slow = oneOf("5e", "--wis 14", "swamp")
                .play("march party --forage A", 2, 13)
                .play("advance 8h", 8, 1, 3, 6);
        assertThat(slow.rolled()).containsExactly("2d20kh1", "1d6", "1d6");
        assertThat(List.of(miles(slow), store(slow, "food"), store(slow, "water")))
                .containsExactly(18.0, 10.0, 13.0);

        Table fast = oneOf("5e", "--wis 6 --survival 5", "plains").play("march party --pace fast --forage A", 20, 20);
        assertThat(fast.rolled()).containsExactly("2d20kl1");
        assertThat(store(fast.play("advance 8h", 10, 19, 1, 1), "food")).isEqualTo(6);
    }

    @Test
    void inPathfinderForagingOnTheMoveIsAtMinusFive() {
        Table pathfinder = oneOf("pf2e", "--survival 8", "forest --road")
                .play("march party --forage A\nadvance 8h", 12)
                .says("12 +8 -5 on the march = 15");
        assertThat(List.of(miles(pathfinder), store(pathfinder, "food"))).containsExactly(20.0, 6.0);

        pathfinder
                .play("march party --hours 0 --forage A\nadvance to day 2 18:00", 12)
                .says("critical");
        assertThat(store(pathfinder, "food")).isEqualTo(7);
    }
}
