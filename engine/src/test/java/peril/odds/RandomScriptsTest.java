package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import peril.RandomParty;
import peril.dice.Answer;
import peril.dice.Question;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.world.World;

class RandomScriptsTest {
    private static Forecast exact(String script, boolean untilClear) {
        return Odds.exact(new Query(RandomParty.parse(script), untilClear, false), Odds.UNWATCHED);
    }

    @ParameterizedTest
    @EnumSource
    void theSolverEqualsPlayingEveryWayTheDiceCanFall(RandomParty party) {
        int compared = 0;
        for (int seed = 0; seed < 250; seed++) {
            String text = party.brief(seed);
            Map<String, Double> played = new HashMap<>();
            if (new BruteForce(RandomParty.parse(text), played).play(List.of(), 1)) {
                Chances.assertSame(Chances.of(exact(text, false)), played, text);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(200);
    }

    @ParameterizedTest
    @EnumSource
    void theSolverAgreesWithSimulationAndPlayAndItsChancesSumToOne(RandomParty party) {
        for (int seed = 0; seed < (party == RandomParty.D20 ? 40 : 12); seed++) {
            String text = party.lengthy(seed);
            boolean untilClear = seed % 4 == 0 && !text.contains("triple") && !text.contains("hunger");
            Forecast exact = exact(text, untilClear);
            Forecast sampled = Odds.simulate(
                    new Query(RandomParty.parse(text), untilClear, false), new Sampling(4000, seed, 1), Odds.UNWATCHED);

            Chances.assertSampled(Chances.of(sampled), Chances.of(exact), 4000, text);
            if (!untilClear) {
                Chances.assertSampled(Chances.played(RandomParty.parse(text), 300), Chances.of(exact), 300, text);
            }
            for (CreatureOdds odds : exact.members()) {
                assertThat(sum(odds.status())).as(text).isCloseTo(1, within(1e-10));
                assertThat(sum(odds.hp())).as(text).isCloseTo(1 - odds.dead(), within(1e-10));
            }
        }
    }

    private static double sum(Map<?, Double> chances) {
        return chances.values().stream().mapToDouble(chance -> chance).sum();
    }

    /** Plays the whole script for every run of answers, sharing nothing with the solver but the rules. */
    private static final class BruteForce {
        private final Script script;
        private final Map<String, Double> ends;
        private int plays;

        BruteForce(Script script, Map<String, Double> ends) {
            this.script = script;
            this.ends = ends;
        }

        /** False if there are too many. */
        boolean play(List<Integer> answers, double weight) {
            Iterator<Integer> given = answers.iterator();
            List<Question> open = new ArrayList<>();
            World world = script.play(
                    question -> {
                        if (given.hasNext()) {
                            return Answer.of(given.next());
                        }
                        open.add(question);
                        return Answer.of(question.dice().least());
                    },
                    null);
            if (open.isEmpty()) {
                Chances.count(ends, world, weight);
                return ++plays < 3000;
            }
            return EveryWay.branches(open.get(0)).entrySet().stream()
                    .allMatch(branch -> play(
                            Stream.concat(answers.stream(), Stream.of(branch.getKey()))
                                    .toList(),
                            weight * branch.getValue()));
        }
    }
}
