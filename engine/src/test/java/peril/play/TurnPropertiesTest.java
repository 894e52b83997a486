package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import peril.Table;
import peril.games.Games;

/** Seeded fights in every game, in any order, with the effect begun in any turn. */
class TurnPropertiesTest {
    private static final String EMBERS = """
            hazards:
              embers: {kind: surroundings, interval: 1 round, damage: 1}
              late-embers: {kind: surroundings, interval: 1 round, damage: 1, in-turn: end}
              early-embers: {kind: surroundings, interval: 1 round, damage: 1, in-turn: start}
              sting: {kind: dosed-poison, doses: [{threshold: 99, damage: 1, rounds: 4, condition: pain}]}
            """;

    static Stream<String> games() {
        return Games.ids().stream();
    }

    /** V is the victim. It is a random turn of the first or second round. */
    private static Table fight(String game, Random random) {
        List<String> order = new ArrayList<>(List.of("V", "A", "B", "C", "D").subList(0, 2 + random.nextInt(4)));
        Table table = new Table().homebrew(EMBERS).play("rule system " + game);
        order.forEach(name -> table.play("add " + name + " --hp 500"));
        Collections.shuffle(order, random);
        return table.play("turns " + String.join(",", order) + "\nturn".repeat(random.nextInt(2 * order.size())));
    }

    private static String whose(Table table) {
        return table.world().journey().turns().whose();
    }

    @ParameterizedTest
    @MethodSource("games")
    void anEffectOfNRoundsCoversExactlyNOfItsVictimsTurns(String game) {
        Random random = new Random(game.hashCode());
        for (int trial = 0; trial < 60; trial++) {
            Table table = fight(game, random);
            int rounds = trial == 0 ? 120 : 1 + random.nextInt(12);
            String source = whose(table);
            table.play("condition V blinded --for " + rounds + "r");
            // Its point in the round stands, whatever becomes of whoever began it.
            String upset = source.equals("v")
                    ? ""
                    : List.of("", "remove " + source, "set " + source + " --status dead")
                            .get(random.nextInt(3));
            int covered = source.equals("v") ? 1 : 0;
            table.play(upset);
            for (int turn = 0; turn < 5 * (rounds + 2); turn++) {
                table.play("turn");
                covered += whose(table).equals("v") && table.conditions("V").contains("blinded") ? 1 : 0;
            }

            assertThat(covered).as("trial %d, from %s", trial, source).isEqualTo(rounds);
        }
    }

    @Test
    void fourRoundsOfVenomHurtFourTimesAndTheirPainCoversFourTurns() {
        Random random = new Random(4);
        for (int trial = 0; trial < 60; trial++) {
            Table table = fight("d20", random).play("expose V sting");
            int covered = whose(table).equals("v") ? 1 : 0;
            for (int turn = 0; turn < 30; turn++) {
                table.play("turn");
                covered += whose(table).equals("v") && table.conditions("V").contains("pain") ? 1 : 0;
            }
            assertThat(covered).as("trial %d", trial).isEqualTo(4);
            assertThat(table.hp("V")).as("trial %d", trial).isEqualTo(496);
        }
    }

    @Test
    void aNewOrderCostsTheVenomNoneOfItsRounds() {
        Table table = new Table().homebrew(EMBERS).play("add A --hp 9\nadd V --hp 500\nadd Bug --hp 9\nturns A,V,Bug");
        table.play("turn\nturn\nexpose V sting\nturn\nturns Bug,V,A" + "\nturn".repeat(18));
        assertThat(table.hp("V")).isEqualTo(496);
        assertThat(table.conditions("V")).isEmpty();
    }

    @Test
    void aFightThatEndsAtAnyTurnLeavesTheVenomAllItsRoundsAndNoMore() {
        Random random = new Random(5);
        for (int trial = 0; trial < 120; trial++) {
            Table table = fight("d20", random).play("expose V sting" + "\nturn".repeat(random.nextInt(22)));
            table.play((trial % 2 == 0 ? "" : "adjust V sting --doses 1\n") + "advance 6r");
            assertThat(table.hp("V")).as("trial %d", trial).isEqualTo(496);
            assertThat(table.conditions("V")).as("trial %d", trial).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void nRoundsOfSurroundingsHarmNTimesAndTheLogKeepsToTheClock(String game) {
        Random random = new Random(game.hashCode());
        for (int trial = 0; trial < 60; trial++) {
            Table table = fight(game, random);
            int rounds = 1 + random.nextInt(12);
            table.play("expose V "
                    + List.of("embers", "late-embers", "early-embers").get(trial % 3) + " --for " + rounds + "r");
            for (int turn = 0; turn < 5 * (rounds + 2); turn++) {
                long before = table.world().now();
                table.play("turn");
                assertThat(table.events())
                        .extracting(Event::at)
                        .isSorted()
                        .allMatch(at -> at >= before && at <= table.world().now());
            }

            assertThat(table.hp("V")).as("trial %d", trial).isEqualTo(500 - rounds);
            assertThat(table.hazards("V")).isEmpty();
        }
    }
}
