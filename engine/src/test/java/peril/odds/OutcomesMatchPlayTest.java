package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.RandomParty;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.odds.model.PartyScript;
import peril.odds.result.Estimate;
import peril.odds.work.Effort;
import peril.play.Play;
import peril.play.Stepper;
import peril.route.RandomTreks;
import peril.text.Refusal;
import peril.world.World;

/** An outcome that is a standing order's test, at the end or ever, is held to plain play. */
class OutcomesMatchPlayTest {
    private static final int TRIALS = OddsMatchPlayTest.TRIALS;

    private static final List<String> CALM = List.of(
            "blinded", "hp under 80%", "exhaustion over 1", "str under 9", "frightened over 1", "has darkness", "out");

    private static final List<String> EVENTFUL =
            List.of("hp under 50%", "fatigued", "has poison", "has disease", "con under 11", "stable", "has cold");

    private final List<String> faults = new ArrayList<>();
    private int solved;
    private int sampled;

    /** How often it was true at some moment more often than at the end, so that a dip had to be seen. */
    private int dips;

    @Test
    void whereNoDieIsRolledEveryOutcomeIsThatOfPlay() {
        for (int seed = 0; seed < 70; seed++) {
            check(Expeditions.calm(seed), CALM, 1);
            check(untied(Expeditions.calm(seed + 70)), CALM, 1);
        }
        assertThat(faults).isEmpty();
        assertThat(solved).isGreaterThan(300);
        assertThat(dips).isGreaterThan(50);
    }

    @Test
    void whereDiceAreRolledNoOutcomeDiffersFromPlayByMoreThanLuck() {
        for (int seed = 0; seed < 6; seed++) {
            check(Expeditions.eventful(seed), EVENTFUL, TRIALS);
            check(untied(Expeditions.eventful(seed + 6)), EVENTFUL, TRIALS);
        }
        check(Ask.SCOUT + """
                        add Doc --level 5 --hp 12 --con 12 --fort 2
                        expose all cold --temp 0F --for 5h
                        expose Scout rattlesnake-venom
                        expose Doc pneumonia --incubation 1h
                        advance 4d""", EVENTFUL, TRIALS);
        assertThat(faults).isEmpty();
        assertThat(solved).isGreaterThan(40);
        assertThat(dips).isGreaterThan(8);
    }

    @Test
    void onTheRoadNoOutcomeDiffersFromPlayByMoreThanLuck() {
        String forced = """
                rule system 5e
                add Ash --hp 30 --con-save 2
                add Bo --hp 30 --con-save 5
                route party 60mi plains --road
                march party --hours 11
                advance to arrival
                advance 3d""";
        Stream<String> random = IntStream.range(0, 4)
                .mapToObj(RandomTreks::new)
                .map(trek -> trek.settingOut() + "advance 1d\n" + trek.event() + "\nadvance 2d");
        Stream.concat(Stream.of(forced), random)
                .forEach(text -> check(text, List.of("exhaustion over 1", "hp under 90%", "fatigued"), TRIALS));
        assertThat(faults).isEmpty();
        assertThat(sampled).isGreaterThan(20);
        assertThat(dips).isPositive();
    }

    /** Without the lines that tie the party together or that rest on those, so that it can be solved. */
    private static String untied(String text) {
        String kept = "";
        for (String line : text.lines().toList()) {
            try {
                String next = kept + line + "\n";
                kept = PartyScript.of(RandomParty.parse(next)).tied().isEmpty() ? next : kept;
            } catch (Refusal rested) {
                // It needed a line that was left out.
            }
        }
        return kept;
    }

    private void check(String text, List<String> tests, int trials) {
        Query query = new Query(RandomParty.parse(text), false, false);
        PartyScript party = PartyScript.of(query.script());
        List<Creature> characters = party.end().characters();
        // By turns of anyone, and of each one.
        String who = text.length() % 2 == 0
                ? ""
                : characters.get(text.length() / 2 % characters.size()).name();
        List<Outcome> outcomes = tests.stream()
                .flatMap(test -> Stream.of(test, "ever " + test))
                .map(typed -> Outcome.parse(typed, who, party.end().rulebook()))
                .toList();
        int[] played = new int[outcomes.size()];
        try {
            for (int seed = 0; seed < trials; seed++) {
                if (new Trial(outcomes).play(query, seed, played) && trials == 1) {
                    return;
                }
            }
        } catch (Refusal refused) {
            // An order has made play refuse a later line.
            return;
        }
        for (int i = 0; i < played.length; i++) {
            Outcome outcome = outcomes.get(i);
            double share = (double) played[i] / trials;
            dips += outcome.ever() && played[i] > played[i - 1] ? 1 : 0;
            // A second trial shows whatever the first leaves behind.
            Estimate sample = Odds.simulate(query, outcome, new Sampling(Math.max(2, trials), 1, 1), Odds.UNWATCHED)
                    .estimate();
            compare(text, outcome, sample, share, trials == 1 ? Double::equals : OddsMatchPlayTest::agree);
            sampled++;
            Estimate quick =
                    party.tied().isEmpty() ? Odds.estimate(query, outcome, Precision.ROUGH, Effort.full()) : sample;
            if (quick.isExact()) {
                compare(text, outcome, quick, share, trials == 1 ? Double::equals : OddsMatchPlayTest::fits);
                solved++;
            }
        }
    }

    private void compare(
            String text, Outcome outcome, Estimate found, double played, BiPredicate<Double, Double> alike) {
        if (!alike.test(found.figure(), played)) {
            faults.add("%n%s: %s %s, and %s in play, after%n%s"
                    .formatted(outcome.title(), found.figure(), found.isExact() ? "exactly" : "sampled", played, text));
        }
    }

    /** One plain play, in which each test is tried whenever anyone changes. */
    private static final class Trial implements Stepper {
        private final List<Outcome> outcomes;
        private final Set<String> met = new HashSet<>();
        private boolean rolled;

        Trial(List<Outcome> outcomes) {
            this.outcomes = outcomes;
        }

        /** Counts the outcomes that came about, and gives whether any die was rolled. */
        boolean play(Query query, int seed, int[] counts) {
            SeededDice dice = new SeededDice(seed);
            Play play = new Play(
                    query.script().startingPoint().world(),
                    question -> {
                        rolled = true;
                        return dice.answer(question);
                    },
                    null,
                    this);
            query.script().statements().forEach(statement -> statement.playIn(play));
            World end = play.world();
            for (int i = 0; i < counts.length; i++) {
                Outcome outcome = outcomes.get(i);
                boolean befell = end.characters().stream()
                        .filter(creature ->
                                outcome.who().isEmpty() || creature.name().equals(outcome.who()))
                        .anyMatch(creature -> outcome.ever()
                                ? met.contains(creature.id() + outcome.name())
                                : holds(outcome, creature, end));
                counts[i] += befell ? 1 : 0;
            }
            return rolled;
        }

        @Override
        public void changed(Creature creature, World setting) {
            for (Outcome outcome : outcomes) {
                if (outcome.ever() && holds(outcome, creature, setting)) {
                    met.add(creature.id() + outcome.name());
                }
            }
        }

        private static boolean holds(Outcome outcome, Creature creature, World world) {
            return creature.vitals().isDead()
                    || Objects.requireNonNull(outcome.test()).holds(creature, world.scene());
        }
    }
}
