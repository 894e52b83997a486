package peril.odds.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.odds.Ask;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.BlockedStep;
import peril.pack.Packs;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.units.Durations;

/** Plans are ranked fairly: death is never the way out, and nor is stopping the clock. */
class ComparisonTest {
    private static final LineContext NO_FILES = LineContext.in(Path.of(""), false);
    private static final String PAIR = SCOUT + "add Doc --hp 13\n";

    private static Query plan(String table, String lines) {
        return new Query(Script.after(Ask.after(table), "plan", lines.replace(';', '\n'), NO_FILES), false, false);
    }

    private static Comparison compare(String table, String outcome, String... plans) {
        return Comparison.of(
                Stream.of(plans)
                        .map(lines -> new Comparison.Plan(lines, plan(table, lines)))
                        .toList(),
                Outcome.parse(outcome, "", Packs.builtIn()),
                Precision.USUAL,
                Odds.UNWATCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exhaustion 3",
                "exhaustion",
                "mean-hp",
                "up",
                "ever.dying",
                "ever.helpless",
                "helpless",
                "afflicted",
                "drained",
                "stable",
                "blinded"
            })
    void theLongColdThatKillsIsNeverTheBest(String outcome) {
        String brief = "expose A cold --temp -10F --for 5h; advance 5h";
        // Counted food has the same question sampled.
        for (String table : List.of("", "; give A food --count 9")) {
            Comparison comparison = compare(
                    "add A --system 5e --hp 40 --con 14" + table,
                    outcome,
                    "expose A cold --temp -10F; advance 20h",
                    brief);
            assertThat(comparison.results().get(0).forecast().anyoneDies()).isCloseTo(0.987, within(0.005));
            assertThat(comparison.best()).extracting(Comparison.Result::name).containsExactly(brief);
        }
    }

    @Test
    void lyingAtMinusFiveIsNoWorseThanDeath() {
        assertThat(compare(SCOUT, "mean-hp", "damage Scout 27", "damage Scout 99")
                        .results())
                .extracting(result -> result.estimate().figure())
                .containsExactly(0.0, 0.0);
    }

    @Test
    void aCampIsJudgedWhenTheMarchEnds() {
        String cold = SCOUT + "weather party --day -20F --night -30F";
        Comparison comparison = compare(cold, "dead", "rest all bed", "advance 4h; clock --day 9; advance 8h");
        assertThat(comparison.judgedAfter()).hasValue(12 * Durations.HOUR);
        assertThat(comparison.results()).extracting(Comparison.Result::waited).containsExactly(12 * Durations.HOUR, 0L);
        assertThat(comparison.results().get(0).estimate().figure())
                .isGreaterThan(0.02)
                .isCloseTo(Ask.exact(plan(cold, "rest all bed; advance 12h")).anyoneDies(), within(1e-9));
    }

    @Test
    void plansThatRunUntilClearHaveNoCommonEnd() {
        List<Comparison.Plan> plans = Stream.of("", "advance 2d")
                .map(lines -> new Comparison.Plan(lines, Ask.untilClear(SCOUT + "expose Scout anthrax\n" + lines)))
                .toList();
        assertThat(Comparison.of(plans, new Outcome("dead", ""), Precision.USUAL, Odds.UNWATCHED)
                        .judgedAfter())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            give Doc stimpak --count 1; damage all 9; use all stimpak  | 3 | NONE_LEFT | Doc   | true
            give Doc rad-x --count 1; use Doc rad-x; use Scout rad-x   | 3 | NONE_LEFT | Scout | true
            damage Doc 50; heal Doc 5                                  | 2 | DEAD      | Doc   | true
            expose Doc drowning; advance 1h; end Doc drowning          | 3 | DEAD      | Doc   | false
            antidote Scout arsenic                                     | 1 | NO_EFFECT | Scout | true
            """)
    void aStepThatCannotHappenIsMarked(String lines, int line, BlockedStep.Reason reason, String who, boolean certain) {
        List<Comparison.Result> results =
                compare(PAIR, "dead", lines, "rest all nightly").results();
        assertThat(results.get(0).forecast().blocked())
                .extracting("line", "reason", "who", "certain")
                .containsExactly(tuple(line, reason, List.of(who), certain));
        assertThat(results.get(1).forecast().blocked()).isEmpty();
    }

    @Test
    void aStepThatOnlyTheUnluckyNeedIsNotMarked() {
        assertThat(Ask.exact(plan(PAIR, "expose Doc anthrax --dc 2; end Doc anthrax; save Doc fort 1 --fail 1"))
                        .blocked())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"damage {who} 50", "damage \"{who}\" 50", "damage Doc,{who} 50", "damage '{who}' 50"})
    void aVariedNameMayHaveASpace(String lines) {
        StartingPoint start =
                StartingPoint.of(Table.with(PAIR + "add \"Old Mae\" --hp 9").world());
        Query query = Scenario.ofLines("plan", lines, start, NO_FILES, false).with(Map.of("who", "Old Mae"));
        assertThat(Ask.exact(query).of("Old Mae").dead()).isEqualTo(1);
    }
}
