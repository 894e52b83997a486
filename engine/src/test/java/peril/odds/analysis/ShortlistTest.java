package peril.odds.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.pack.Packs;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** A sampled tuning looks closely at only a few values, and must still find the one that a close look at all would. */
class ShortlistTest {
    // First aid ties the two, so it is sampled. Blows of 15, 16, 18 and 19 kill about 0.9%, 2.4%, 15% and 39% of the
    // time.
    private static final String PLAN = """
            add Scout --hp 10 --con 20 --fort 6
            add Doc --hp 10 --treat-injury 2
            aid party
            damage Scout {blow}
            advance 2min
            """;

    @ParameterizedTest
    @CsvSource({
        "blow=1..20, 0.01, 15",
        "blow=20..1, 0.01, 15",
        "blow=1..20, 0.3, 18",
        "'blow=20,1,19,2,15,18,3,17,13,4', 0.05, 15"
    })
    void theHardestBlowThatKeepsTheLimitIsFound(String typed, double limit, String blow) {
        Scenario scenario = Scenario.ofLines(
                "plan",
                PLAN,
                StartingPoint.of(World.fresh(Packs.builtIn())),
                LineContext.in(Path.of(""), false),
                false);
        Axis axis = Axis.parse(typed, Packs.builtIn());

        Tuning tuning =
                Tuning.of(scenario, axis, new Outcome("dead", ""), Goal.atMost(limit), Precision.USUAL, Odds.UNWATCHED);

        assertThat(tuning.reached()).isTrue();
        assertThat(tuning.best().values()).containsExactly(blow);
        assertThat(tuning.tried()).hasSameSizeAs(axis.values());
        assertThat(tuning.around()).allMatch(cell -> cell.estimate().trials() > 1000);
        assertThat(tuning.tried().stream().anyMatch(cell -> cell.estimate().trials() <= 1000))
                .as("some values of a steady rise or fall are looked at only roughly")
                .isEqualTo(typed.contains(".."));
    }
}
