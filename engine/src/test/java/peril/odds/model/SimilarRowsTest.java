package peril.odds.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.creature.stats.TrackWatch;
import peril.odds.Ask;
import peril.odds.Odds;
import peril.odds.exact.Solver;
import peril.odds.work.Effort;

/** A row that is copied from vitals that fare alike must be the row that the rules would have given. */
class SimilarRowsTest {
    private static final List<String> ABILITIES = List.of("Str", "Dex", "Con", "Wis");

    /** The chance of each way to end. With no watch, the rules are run for every row. */
    private static Map<Object, Double> ends(String text, TrackWatch watch) {
        CreatureScript script =
                PartyScript.of(Ask.atTheEnd(text).script()).members().get(0);
        Chain chain = new Chain(script.deathIsFinal(), watch);
        Map<Object, Double> ends = new HashMap<>();
        new Solver(
                        chain,
                        script,
                        (state, batch) -> {
                            for (int i = 0; state.isFinal() && i < batch.size; i++) {
                                ends.merge(
                                        List.of(state.situation.agenda, chain.vitals.get(batch.ids[i])),
                                        batch.weights[i],
                                        Double::sum);
                            }
                        },
                        Effort.full())
                .solve(Odds.UNWATCHED);
        return ends;
    }

    private static void compare(String text) {
        Map<Object, Double> copied = ends(text, TrackWatch.followingAll());
        Map<Object, Double> plain = ends(text, null);

        assertThat(copied.keySet().equals(plain.keySet())).as(text).isTrue();
        plain.forEach((end, chance) -> assertThat(copied.get(end)).as(text).isCloseTo(chance, within(1e-12)));
    }

    @Test
    void twoDiseasesThatDrain() {
        compare("""
                add Tank --level 2 --hp 12 --str 7 --con 7 --fort 2
                expose Tank hantavirus --no-save
                expose Tank pneumonia --no-save --incubation 1d
                advance 5d
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "pf1e", "3.5", "5e"})
    void blowsToSeveralScoresAndNightsOfRest(String game) {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            StringBuilder text =
                    new StringBuilder("add Ash --system " + game + " --level 2 --hp 9 --str 5 --dex 4 --con 6\n");
            for (int line = 0; line < 7; line++) {
                String drain = !game.equals("5e") && random.nextBoolean() ? " drain" : "";
                text.append(
                        switch (line < 3 ? 0 : random.nextInt(4)) {
                            case 0, 1 -> "damage Ash \"1d4-1 " + ABILITIES.get(random.nextInt(4)) + drain + "\"\n";
                            case 2 -> "damage Ash 1d3\n";
                            default -> "advance 1d\n";
                        });
            }
            compare(text.toString());
        }
    }
}
