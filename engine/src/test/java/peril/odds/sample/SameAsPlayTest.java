package peril.odds.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.RandomParty;
import peril.creature.Narration;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Question;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.Expeditions;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.Script;
import peril.text.Refusal;
import peril.world.World;

/** Whatever the sampler skips or remembers, a trial ends as plain play does with the same dice. */
class SameAsPlayTest {
    private static final int TRIALS = 8;

    /** Runs the rules for every step, and keys its dice as the sampler does. */
    private static final class PlainPlay implements Stepper, Chance {
        private final Map<String, KeyedDice> dice = new HashMap<>();
        private final IntervalChance inStep = new IntervalChance();
        private final long luck;
        private long now;
        private boolean stepping;

        PlainPlay(long luck, long now) {
            this.luck = luck;
            this.now = now;
        }

        private KeyedDice of(String id) {
            return dice.computeIfAbsent(id, missing -> {
                KeyedDice fresh = new KeyedDice(id);
                fresh.begin(luck);
                return fresh;
            });
        }

        private Creature step(Creature creature, Supplier<Creature> rules) {
            inStep.begin(of(creature.id()).draw(now));
            stepping = true;
            try {
                return rules.get();
            } finally {
                stepping = false;
            }
        }

        @Override
        public Answer answer(Question question) {
            return stepping ? inStep.answer(question) : of(question.whoId()).answer(question, now);
        }

        @Override
        public Creature fire(Creature creature, Due due, Scene scene, Chance chance, Narration narration) {
            return step(creature, () -> CreatureStep.play(creature, due, scene, chance, null));
        }

        @Override
        public Creature act(
                Creature creature,
                Object kind,
                Consumer<CreatureStep> work,
                Scene scene,
                Chance chance,
                Narration narration) {
            return step(creature, () -> CreatureStep.undergo(creature, work, scene, chance, null));
        }

        @Override
        public boolean takesCensus() {
            return false;
        }

        @Override
        public void timePasses(long seconds) {
            now += seconds;
        }
    }

    @Test
    void aPartyOfEveryGameThatUsesEveryFeature() {
        for (int seed = 0; seed < Integer.getInteger("peril.scripts", 50); seed++) {
            String text = Expeditions.eventful(seed);
            // Every fifth has so little room that it keeps forgetting.
            compare(text, RandomParty.parse(text), TRIALS, seed % 5 == 0 ? 1 : Long.MAX_VALUE);
        }
    }

    @Test
    void everyExample() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".peril")).toList()) {
                boolean town = Files.readString(file).contains("mingle");
                compare(file.toString(), Script.read(file), town ? 2 : 5 * TRIALS, Long.MAX_VALUE);
            }
        }
    }

    private static void compare(String name, Script script, int trials, long room) {
        World start = script.startingPoint().world();
        WalkingRoster roster = new WalkingRoster(List.of(), Set.of(), room);
        ChainStepper sampler = new ChainStepper(roster, script.statements());
        for (int trial = 0; trial < trials; trial++) {
            long luck = KeyedDice.ofTrial(7, trial);
            roster.beginTrial(luck, start.now(), false);
            sampler.beginTrial(luck);
            PlainPlay plain = new PlainPlay(luck, start.now());
            Play sampled = new Play(start, sampler, null, sampler);
            Play played = new Play(start, plain, null, plain);
            for (Script.Statement line : script.statements()) {
                List<Object> expected = after(line, played);
                assertThat(after(line, sampled))
                        .as("trial %d, after line %d of%n%s", trial, line.line(), name)
                        .containsExactlyElementsOf(expected);
                if (expected.size() == 1) {
                    break;
                }
            }
        }
    }

    /** The world in parts, so that a failure shows only the part that differs; or else the refusal. */
    private static List<Object> after(Script.Statement line, Play play) {
        try {
            line.playIn(play);
        } catch (Refusal refusal) {
            return List.of(refusal.getMessage());
        }
        World world = play.world();
        List<Object> parts = new ArrayList<>(world.creatures());
        parts.addAll(List.of(world.now(), world.journey(), world.lights()));
        return parts;
    }
}
