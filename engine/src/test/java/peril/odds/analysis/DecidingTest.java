package peril.odds.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.odds.Ask;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.Caveats;
import peril.odds.result.Estimate;
import peril.pack.Packs;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** The questions that a GM asks before choosing. */
class DecidingTest {
    private static final Outcome DEAD = new Outcome("dead", "");
    private static final LineContext NO_FILES = LineContext.in(Path.of(""), false);
    private static final String STUNG =
            SCOUT + "add Doc --level 2 --hp 13 --con 8 --fort 0\nexpose all anthrax --no-save\n";

    private static Tuning tune(String lines, String axis, Goal goal) {
        StartingPoint fresh = StartingPoint.of(World.fresh(Packs.builtIn()));
        return Tuning.of(
                Scenario.ofLines("plan", lines, fresh, NO_FILES, true),
                Axis.parse(axis, Packs.builtIn()),
                DEAD,
                goal,
                Precision.USUAL,
                Odds.UNWATCHED);
    }

    private static Comparison compare(String... scripts) {
        return Comparison.of(
                Stream.of(scripts)
                        .map(text -> new Comparison.Plan(text, Ask.untilClear(text)))
                        .toList(),
                DEAD,
                Precision.USUAL,
                Odds.UNWATCHED);
    }

    @Test
    void howManyDoWeLose() {
        // At -8 and -9, with +3 against DC 20, they die with chances of 0.64 and 0.8.
        Query query = Ask.untilClear(SCOUT + SCOUT.replace("Scout", "Twin") + "damage Scout 30\ndamage Twin 31");
        double[] deaths = {0.36 * 0.2, 0.64 * 0.2 + 0.36 * 0.8, 0.64 * 0.8};

        for (int count = 0; count < deaths.length; count++) {
            assertThat(Ask.exact(query).deaths().get(count)).isCloseTo(deaths[count], within(1e-12));
            assertThat(Ask.sampled(query, 10_000, 1, 2).deaths().get(count)).isCloseTo(deaths[count], within(0.02));
        }
        assertThat(Ask.exact(query).meanDeaths()).isCloseTo(1.44, within(1e-12));
    }

    @Test
    void aLimitIsKeptEvenWhenAValuePastItIsNearer() {
        String anthrax = SCOUT + "expose Scout anthrax --dc {dc}";

        assertThat(tune(anthrax, "dc", Goal.nearest(0.1)).best().values()).containsExactly("14");
        assertThat(tune(anthrax, "dc", Goal.atMost(0.1)).best().values()).containsExactly("13");
        assertThat(tune(anthrax, "dc=20..25", Goal.atMost(0.1)).reached()).isFalse();
    }

    @Test
    void theLongestSafeDiveIsTheLastBeforeTheLimitIsPassed() {
        Tuning tuning = tune(SCOUT + "expose Scout drowning --for {for}", "for", Goal.atMost(0.05));

        int best = tuning.around().indexOf(tuning.best());
        assertThat(tuning.best().figure()).isLessThanOrEqualTo(0.05);
        assertThat(tuning.around().get(best + 1).figure()).isGreaterThan(0.05);
    }

    @Test
    void theWaterThatKeepsWithinALimitIsTheLeastThatDoes() {
        String dunes = SCOUT + "add Doc --level 2 --hp 13\ngive Scout water --count {water}\nadvance 6d";
        StartingPoint fresh = StartingPoint.of(World.fresh(Packs.builtIn()));
        Axis water = new Axis("water", List.of("6", "7", "8", "9", "10"));

        Tuning tuning = Tuning.of(
                Scenario.ofLines("plan", dunes, fresh, NO_FILES, false),
                water,
                DEAD,
                Goal.atMost(0.05),
                Precision.USUAL,
                Odds.UNWATCHED);

        // The seventh is a half share for each, which keeps off thirst as well as a whole one.
        assertThat(tuning.best().values()).containsExactly("7");
        assertThat(tuning.best().estimate().trials())
                .isGreaterThan(tuning.around().get(0).estimate().trials());
    }

    @Test
    void theOneCureGoesToTheFrailer() {
        Tuning tuning = tune(STUNG + "end {who} anthrax", "who=Scout,Doc", Goal.LEAST);

        assertThat(tuning.best().values()).containsExactly("Doc");
        assertThat(tuning.tooClose()).isEmpty();
    }

    @Test
    void bedBeatsMarchingAndANoteChangesNothing() {
        String bed = STUNG + "rest all bed";

        assertThat(compare(STUNG, bed).best())
                .extracting(Comparison.Result::name)
                .containsExactly(bed);
        assertThat(compare(STUNG, STUNG + "note onward").isTooCloseToCall()).isTrue();
    }

    @Test
    void samplesThatDifferByLessThanTheirErrorAreTooCloseToCall() {
        Estimate sampled = new Estimate(0.30, 0.29, 0.31, 10_000, Caveats.NONE);

        assertThat(sampled.differsFrom(new Estimate(0.31, 0.30, 0.32, 10_000, Caveats.NONE)))
                .isFalse();
        assertThat(sampled.differsFrom(new Estimate(0.312, 0.312, 0.312, 0, Caveats.NONE)))
                .isTrue();
    }

    @Test
    void whatIsAtHandComesBestFirst() {
        StartingPoint now = StartingPoint.of(Table.with(SCOUT + "expose Scout anthrax --no-save --incubation 1d")
                .world());

        Remedies remedies = Remedies.of(
                now,
                "Scout",
                List.of("rest Scout none", "rest Scout bed", "treat Scout --by Nobody", "end Scout anthrax"),
                NO_FILES,
                Precision.USUAL);

        assertThat(remedies.remedies())
                .extracting(Remedies.Remedy::lines)
                .containsExactly("end Scout anthrax", "rest Scout bed", "rest Scout none");
        assertThat(remedies.remedies()).map(remedies::helps).containsExactly(true, true, false);
        assertThat(remedies.now().figure())
                .isCloseTo(Odds.outlook(now, "Scout", Precision.USUAL).dead(), within(1e-12));
    }
}
