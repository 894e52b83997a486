package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import peril.RandomParty;
import peril.RandomScripts;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.script.Script;
import peril.units.Durations;
import peril.world.World;

class PropertiesTest {
    private static final int SEEDS = 200;

    private record Played(List<Event> log, World world) {}

    private static Played play(String script, long seed) {
        List<Event> log = new ArrayList<>();
        return new Played(log, RandomParty.parse(script).play(new SeededDice(seed), log::add));
    }

    @ParameterizedTest
    @EnumSource
    void oneLongAdvanceEqualsAnySplitOfIt(RandomParty party) {
        for (long seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            String whole = party.lengthy(seed);
            String split = Pattern.compile("advance (\\w+)")
                    .matcher(whole)
                    .replaceAll(advance -> pieces(Durations.parse(advance.group(1)), random));

            assertThat(play(split, seed)).as(split).isEqualTo(play(whole, seed));
        }
    }

    /** Most cuts fall on a round or an hour, where things are due. */
    private static String pieces(long seconds, Random random) {
        StringJoiner lines = new StringJoiner("\n");
        for (long left = seconds, piece; left > 0; left -= piece) {
            long unit = List.of(1L, Durations.ROUND, Durations.MINUTE, Durations.HOUR, Durations.HOUR)
                    .get(random.nextInt(5));
            piece = Math.min(left, unit * (1 + random.nextInt(12)));
            lines.add("advance " + piece + "s");
        }
        return lines.toString();
    }

    @ParameterizedTest
    @EnumSource
    void theSameSeedGivesTheSameLogAndTheSameWorldWithNobodyListening(RandomParty party) {
        int differing = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            String script = party.lengthy(seed);
            Played played = play(script, seed);

            assertThat(play(script, seed)).as(script).isEqualTo(played);
            assertThat(RandomParty.parse(script).play(new SeededDice(seed), null))
                    .as(script)
                    .isEqualTo(played.world());
            differing += play(script, seed + 1).equals(played) ? 0 : 1;
        }
        assertThat(differing).as("another seed rolls otherwise").isGreaterThan(SEEDS * 3 / 4);
    }

    @Test
    void noScoreGoesBelowZeroAndStatusFitsHitPoints() {
        Set<Status> met = EnumSet.noneOf(Status.class);
        eachStep((before, after) -> {
            for (Ability ability : Ability.ALL) {
                assertThat(after.vitals().score(after.sheet(), ability))
                        .isBetween(0, after.sheet().get(ability.stat()));
            }
            int hp = after.hp();
            boolean dead = hp <= -10 || after.vitals().score(after.sheet(), Ability.CON) == 0;
            assertThat(hp).isLessThanOrEqualTo(after.maxHp());
            assertThat(after.vitals().status())
                    .isIn(
                            dead
                                    ? Set.of(Status.DEAD)
                                    : hp > 0
                                            ? Set.of(Status.UP)
                                            : hp == 0
                                                    ? Set.of(Status.DISABLED)
                                                    : Set.of(Status.DISABLED, Status.DYING, Status.STABLE));
            met.add(after.vitals().status());
        });
        assertThat(met).contains(Status.UP, Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD);
    }

    @Test
    void theDeadNeverChange() {
        List<Creature> dead = new ArrayList<>();
        eachStep((before, after) -> {
            if (before.vitals().isDead()) {
                dead.add(before);
                assertThat(after).isEqualTo(before);
                assertThat(after.agenda().entries()).isEmpty();
            }
        });
        assertThat(dead).hasSizeGreaterThan(100);
    }

    /** Shows each character before and after each line of scripts in which the GM raises nobody. */
    private static void eachStep(BiConsumer<Creature, Creature> check) {
        for (long seed = 0; seed < SEEDS; seed++) {
            String more = (RandomScripts.lengthy(seed + SEEDS) + RandomScripts.lengthy(seed + 2 * SEEDS))
                    .replaceAll("add .*", "");
            Script script = Script.parse((RandomScripts.lengthy(seed) + more).replaceAll(".*--status.*", ""));
            Play play = new Play(script.startingPoint().world(), new SeededDice(seed), null);
            for (Script.Statement step : script.statements()) {
                World before = play.world();
                play.run(step.command());
                before.creatures()
                        .forEach(creature -> check.accept(creature, play.world().creature(creature.name())));
            }
        }
    }
}
