package peril.odds.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.RandomParty;
import peril.creature.Narration;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Question;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.Expeditions;
import peril.odds.walk.IntervalChance;
import peril.odds.walk.KeyedDice;
import peril.play.Play;
import peril.play.Stepper;
import peril.route.RandomTreks;
import peril.script.Script;
import peril.text.Refusal;
import peril.world.Journey;
import peril.world.World;

/** Whatever the sampler skips or remembers, a trial ends as plain play does with the same dice. */
class SameAsPlayTest {
    private static final int TRIALS = Integer.getInteger("peril.trials", 12);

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
                Creature creature, Consumer<CreatureStep> work, Scene scene, Chance chance, Narration narration) {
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

    @ParameterizedTest
    @ValueSource(strings = {"pass", "field-hospital"})
    void aScriptOfWhichManyMovesAreRepeated(String name) {
        Script script = Script.read(Path.of("../bench/hard", name + ".peril"));

        assertThat(compare(name, script, 40 * TRIALS, Long.MAX_VALUE)).isGreaterThan(0.2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "give town food --count 90 --common",
                "aid town",
                "weather town --day 30F --night 10F",
                "add Nurse --hp 9 --group ward; shelter ward --daily 20:00-06:00",
                "add Nurse --hp 9 --group town --treat-injury 5 --treat-ranks 2; treat town --by Nurse",
                "give town torch; light town torch",
                "when ward hp under 90% then move them town",
                "when ward has smallpox then remove them"
            })
    void aTownWhoseSickAreMovedOneByOne(String more) {
        String text = """
                add Villager --count 25 --group town --hp 6
                add Porter --hp 6 --group ward
                %s
                when town has smallpox then move them ward
                expose town smallpox
                damage town 1d2-1
                advance 8d
                """.formatted(more.replace(';', '\n'));

        compare(text, RandomParty.parse(text), 2, Long.MAX_VALUE);
    }

    @Test
    void aFewDaysOnTheRoad() {
        double repeated = 0;
        int scripts = Integer.getInteger("peril.scripts", 30);
        for (int seed = 0; seed < scripts; seed++) {
            RandomTreks trek = new RandomTreks(seed);
            String text = trek.settingOut() + "advance 20h\n" + trek.event() + "\n" + trek.event() + "\nadvance 2d";
            repeated += compare(text, RandomParty.parse(text), 5 * TRIALS, Long.MAX_VALUE) / scripts;
        }

        assertThat(repeated).isGreaterThan(0.1);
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

    /** Gives the share of the moves that were repeated, and not played. */
    private static double compare(String name, Script script, int trials, long room) {
        World start = script.startingPoint().world();
        ChainStepper sampler = new ChainStepper(new Walkers(List.of(), Set.of(), room, null), script.statements());
        RememberedPlay sampled = new RememberedPlay(sampler, start, Long.MAX_VALUE);
        for (int trial = 0; trial < trials; trial++) {
            long luck = KeyedDice.ofTrial(7, trial);
            sampled.beginTrial(luck, script.startingPoint());
            PlainPlay plain = new PlainPlay(luck, start.now());
            Play played = new Play(start, plain, null, plain);
            int number = 0;
            for (Script.Statement line : script.statements()) {
                int move = number++;
                List<Object> expected = after(() -> {
                    line.playIn(played);
                    return played.world();
                });
                assertThat(after(() -> {
                            do {
                                sampled.goOn(move, line);
                            } while (sampled.isAdvancing());
                            return sampled.point().setting().withCreatures(sampler.walkers.all());
                        }))
                        .as("trial %d, after line %d of%n%s", trial, line.line(), name)
                        .containsExactlyElementsOf(expected);
                if (expected.size() == 1) {
                    break;
                }
            }
        }
        return sampled.shareRepeated();
    }

    /** The world in parts, so that a failure shows only the part that differs; or else the refusal. */
    private static List<Object> after(Supplier<World> playing) {
        World world;
        try {
            world = playing.get();
        } catch (Refusal refusal) {
            return List.of(refusal.getMessage());
        }
        List<Object> parts = new ArrayList<>(world.creatures());
        Journey journey = world.journey().withTurns(null).withoutHistory(world.now());
        for (Group group : world.journey().groups()) {
            // Only a census reads who is away, and the sampler takes none.
            journey = journey.with(journey.group(group.name()).withAway(Set.of()));
        }
        parts.addAll(List.of(world.now(), journey, world.lights()));
        parts.add(Optional.ofNullable(world.journey().turns()));
        return parts;
    }
}
