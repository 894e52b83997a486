package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.creature.stats.Status;
import peril.hazard.Creature;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.Script;
import peril.world.Command;
import peril.world.World;

/** A character whose orders and stores touch nobody else is solved exactly. */
class OwnOrdersTest {
    private static final List<String> ORDERS = List.of(
            "when Ash hp under 50% then heal them 1d2",
            "when --once Ash hp under 70% then rest Ash bed",
            "when Ash at 20:00 then damage them 1d2",
            "give Ash stimpak --count 1\nwhen Ash hp under 60% then use them stimpak",
            "give Ash food --count 1.5\nwhen party food under 1 then rations party half",
            "give Ash water --count 1",
            "rations Ash half",
            "when Ash has disease then rest them bed",
            "when Ash dying then stabilize them");

    /** A whole world, and what has befallen on the way to it. */
    private record State(World world, boolean everDying, Set<String> ranOut) {}

    @Test
    void everyFigureIsThatOfPlayingEveryWayInEveryGame() {
        int compared = 0;
        for (int seed = 0; seed < Integer.getInteger("peril.scripts", 40); seed++) {
            Random random = new Random(seed * 31L);
            String outing = Outings.of(seed);
            // A percentile character is never dying.
            int choices = ORDERS.size() - (outing.contains("special") ? 1 : 0);
            String text = outing.replaceFirst(
                    "\n", "\n" + ORDERS.get(seed % choices) + "\n" + ORDERS.get(random.nextInt(choices)) + "\n");
            Optional<Map<State, Double>> plain = everyWay(Script.parse(text));
            if (plain.isPresent()) {
                compare(text, plain.get());
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(20);
    }

    private static void compare(String text, Map<State, Double> plain) {
        Forecast forecast = Ask.exact(Ask.atTheEnd(text));
        Map<String, Double> expected = new HashMap<>();
        Map<String, Double> ranOut = new HashMap<>();
        double everDying = 0;
        for (Map.Entry<State, Double> end : plain.entrySet()) {
            Chances.count(expected, end.getKey().world(), end.getValue());
            end.getKey().ranOut().forEach(thing -> ranOut.merge(thing, end.getValue(), Double::sum));
            everDying += end.getKey().everDying() ? end.getValue() : 0;
        }

        Chances.assertSame(Chances.of(forecast), expected, text);
        assertThat(forecast.of("Ash").ever().dying()).as(text).isCloseTo(everDying, within(1e-9));
        forecast.stores()
                .forEach(store -> assertThat(store.runsOut())
                        .as(text)
                        .isCloseTo(ranOut.getOrDefault(store.thing(), 0.0), within(1e-9)));
    }

    /** Empty if there are too many ways. */
    private static Optional<Map<State, Double>> everyWay(Script script) {
        Map<State, Double> states = Map.of(new State(script.startingPoint().world(), false, Set.of()), 1.0);
        int plays = 0;
        for (Script.Statement line : script.statements()) {
            if (!(line.command() instanceof Command.Advance advance)) {
                states = step(states, line::playIn);
                continue;
            }
            for (long now = line.at(); now < advance.until(); plays += states.size()) {
                now = states.keySet().stream()
                        .mapToLong(state -> state.world().nextDue())
                        .reduce(advance.until(), Math::min);
                Command next = new Command.Advance(now, true);
                states = step(states, play -> play.run(next));
                if (plays > 3000) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(states);
    }

    private static Map<State, Double> step(Map<State, Double> states, Consumer<Play> move) {
        Map<State, Double> next = new HashMap<>();
        states.forEach((state, weight) -> EveryWay.play(
                dice -> {
                    boolean[] dying = {state.everDying()};
                    Set<String> ranOut = new HashSet<>(state.ranOut());
                    Play play = new Play(state.world(), dice, null, new Stepper() {
                        @Override
                        public void changed(Creature creature, World setting) {
                            dying[0] |= creature.vitals().status() == Status.DYING;
                        }

                        @Override
                        public void ranOut(String group, String thing) {
                            ranOut.add(thing);
                        }
                    });
                    move.accept(play);
                    World world = play.world();
                    return new State(world.with(world.journey().withoutHistory(world.now())), dying[0], ranOut);
                },
                (after, chance) -> next.merge(after, weight * chance, Double::sum)));
        return next;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when Ash hp under 50% then heal them 1d4                       | true
            when party hp under 50% then heal them 1d4                     | true
            move Ash ahead; when Ash hp under 50% then use them stimpak    | true
            move Ash ahead; give Ash food --count 1                        | true
            when Ash hp under 50% then use them stimpak                    | false
            when Ash hp under 50% then heal Bo 1d4                         | false
            when Ash hp under 50% then move them camp                      | false
            give Ash food --count 1                                        | false
            """)
    void inAPartyItDependsOnWhomTheyTouch(String lines, boolean exact) {
        Query query = Ask.atTheEnd("add Ash --hp 9\nadd Bo --hp 12\n" + lines.replace(';', '\n')
                + "\nexpose all cold --temp 0F --for 4h\nadvance 1d");

        Forecast forecast = Odds.of(query, Precision.USUAL, Odds.UNWATCHED);

        assertThat(forecast.isExact()).isEqualTo(exact);
        Map<String, Double> played = Chances.played(query.script(), 1500);
        Chances.of(forecast)
                .forEach((what, chance) ->
                        assertThat(chance).as(what).isCloseTo(played.getOrDefault(what, 0.0), within(0.05)));
    }

    @Test
    void anOrderThatNeverFiresChangesNoCurveAndNoFigure() {
        String sick = "add Ash --hp 12 --con 9\nexpose Ash anthrax --no-save\ndamage Ash 1d6+8\n";
        Query ordered = Ask.untilClear(sick + "when Ash hp over 50 then heal them 1");

        CreatureOdds with = Ask.exact(ordered.withCurves(true)).of("Ash");
        CreatureOdds without = Ask.exact(Ask.untilClear(sick).withCurves(true)).of("Ash");

        assertThat(with.dead()).isCloseTo(without.dead(), within(1e-9));
        assertThat(with.curves().points()).hasSameSizeAs(without.curves().points());
        for (int i = 0; i < with.curves().points().size(); i++) {
            Curves.Point point = without.curves().points().get(i);
            assertThat(with.curves().points().get(i).dead()).isCloseTo(point.dead(), within(1e-9));
            assertThat(with.curves().points().get(i).afflicted()).isCloseTo(point.afflicted(), within(1e-9));
        }
        assertThat(Odds.estimate(ordered, new Outcome("dead", ""), Precision.EXACT, Effort.full())
                        .figure())
                .isCloseTo(without.dead(), within(1e-9));
    }

    @Test
    void aPotionThatIsKeptWhileNothingHealsIsDrunkAfterwards() {
        String text = """
                rule system 5e
                add Ash --hp 12
                give Ash potion-of-healing --count 2
                when Ash hp under 60% then use them potion-of-healing
                save Ash con-save 11 --fail "no healing for 1d3 rounds"
                damage Ash 1d4+4
                advance 3r
                """;

        compare(text, everyWay(Script.parse(text)).orElseThrow());
    }
}
