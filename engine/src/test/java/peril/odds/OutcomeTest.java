package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.odds.work.Effort;
import peril.text.Refusal;

/** An outcome is any test of a standing order that is about a character, at the end or ever. */
class OutcomeTest {
    private static final String SCOUT = "add Scout --hp 20 --con 20 --fort 0;";

    /** Counted food ties the party together, so they are sampled by ordinary play. */
    private static final String TIED = "add Doc --hp 9;give party food --count 99 --common;";

    private static Query query(String lines) {
        return Ask.atTheEnd(lines.replace(';', '\n'));
    }

    private static Outcome outcome(String typed, Query query) {
        return Outcome.of(typed, "", List.of(query));
    }

    /** Solved, sampled alone, and sampled in a party. */
    private static void assertChance(String lines, String typed, double chance) {
        Query query = query(lines);
        assertThat(Odds.estimate(query, outcome(typed, query), Precision.EXACT, Effort.full())
                        .figure())
                .as(typed)
                .isCloseTo(chance, within(1e-9));
        double luck = 4 * Math.sqrt(chance * (1 - chance) / 2000);
        for (Query sampled : List.of(query, query(TIED + lines))) {
            Outcome ofScout = Outcome.of(typed, "Scout", List.of(sampled));
            assertThat(Odds.simulate(sampled, ofScout, new Sampling(2000, 1, 1), Odds.UNWATCHED)
                            .estimate()
                            .figure())
                    .as(typed + ", sampled")
                    .isCloseTo(chance, within(luck));
        }
    }

    @Test
    void aWoundThatHealsBeforeTheEndStillCounts() {
        // A 4, 5 or 6 leaves under 5, and the nights mend it.
        String lines = SCOUT + "damage Scout 1d6+12;advance 30d";
        assertChance(lines, "hp under 25%", 0);
        assertChance(lines, "ever hp under 25%", 0.5);
        assertChance(lines, "ever hp under 4", 2 / 6.0);
    }

    @Test
    void aDipCountsThoughItTakesNoDieAndNoTime() {
        assertChance(SCOUT + "damage Scout 18;heal Scout 18;advance 1h", "ever hp under 25%", 1);
    }

    @Test
    void exhaustionThatIsSleptOffStillCounts() {
        String save = "save Scout con 11 --fail \"1 exhaustion\";";
        String lines = "add Scout --hp 20 --system 5e;" + save.repeat(3) + "advance 4d";
        assertChance(lines, "exhaustion over 2", 0);
        // Each level is 2 off the next save.
        assertChance(lines, "ever exhaustion over 2", 0.5 * 0.6 * 0.7);
        assertChance(lines, "ever exhaustion 3", 0.5 * 0.6 * 0.7);
    }

    @Test
    void aHazardThatHasRunItsCourseStillCounts() {
        String lines = SCOUT + "expose Scout scorpion-venom --chance 30%;advance 1h";
        assertChance(lines, "has poison", 0);
        assertChance(lines, "ever has poison", 0.3);
    }

    @Test
    void anIllnessThatDoesNotShowYetIsNotHad() {
        assertChance(SCOUT + "expose Scout anthrax --no-save --incubation 2d;advance 1d", "ever has anthrax", 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "light Scout torch;expose Scout darkness;advance 2h;light Scout candle;advance 1min",
                "light Scout torch;expose Scout darkness --for 2h;advance 3h",
                "light Scout torch;expose Scout darkness;douse Scout torch;light Scout torch;advance 1min"
            })
    void theDarkBetweenTwoLightsCounts(String lines) {
        assertChance(SCOUT + lines, "blinded", 0);
        assertChance(SCOUT + lines, "ever blinded", 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"has poison", "ever has poison", "str under 3", "ever blinded", "ever afflicted"})
    void theDeadHaveMetEveryOutcome(String typed) {
        assertChance(SCOUT + "save Scout fort 6 --fail death", typed, 0.25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Ever  HP under 25%     | ever hp under 25%      | Chance of ever having hp under 25%, or being dead
                    has poison             | has poison             | Chance of having poison, or being dead
                    ever is blinded        | ever blinded           | Chance of ever being blinded or dead
                    ever dying             | ever.dying             | Chance of ever being dying or dead
                    ever.out               | ever out               | Chance of ever being dead, down or helpless
                    exhaustion-3           | exhaustion 3           | Chance of being exhaustion 3 or dead
                    """)
    void isNamedAndTitled(String typed, String name, String title) {
        Outcome outcome = outcome(typed, query(SCOUT));
        assertThat(outcome.name()).isEqualTo(name);
        assertThat(outcome.title()).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    water under 10         | is not about a character
                    ever at 20:00          | is not about a character
                    ever                   | Unknown outcome
                    ever blindd            | Did you mean blinded?
                    ever hp                | Unknown outcome
                    ever ever blinded      | is not a test
                    hp less than 5         | is not a test
                    ever mean-hp           | taken at the end
                    has antrax             | Did you mean anthrax?
                    ever exhaustion over 6 | can never hold
                    ever hp under 0        | can never hold
                    """)
    void whatIsNoTestOfACharacterIsRefused(String typed, String why) {
        assertThatThrownBy(() -> outcome(typed, query("add Scout --hp 20 --system 5e")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    @Test
    void itMayNameAHazardThatOnlyOnePlanBringsIn() {
        Query valley = query("pack ../examples/glow-valley.yaml;" + SCOUT);
        assertThat(Outcome.of("ever has glow-rot", "", List.of(query(SCOUT), valley))
                        .name())
                .isEqualTo("ever has glow-rot");
    }
}
