package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.dice.Spread;
import peril.odds.Odds;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.script.verbs.line.LineContext;

/** The odds of a campaign that is in the middle of a command. */
class OddsWhileWaitingTest extends AtTheTable {
    private Query whatIf(String lines) {
        LineContext context = LineContext.in(folder, false);
        return new Query(
                Script.after(gm.campaign().snapshot().startingPoint(), "what-if", lines, context), false, false);
    }

    private double meanHp(String name) {
        return Odds.exact(whatIf(""), Odds.UNWATCHED).of(name).meanHp();
    }

    @Test
    void aPoisonThatWaitsForItsSaveCountsInTheChanceOfDeath() {
        gm.says("set Doc --con 6\ndice all saves");
        Query before = whatIf("expose all cyanide");
        double dead = Odds.exact(new Query(before.script(), true, false), Odds.UNWATCHED)
                .of("Doc")
                .dead();

        gm.says("expose all cyanide");

        assertThat(gm.waiting()).hasSize(2);
        assertThat(Odds.outlook(gm.campaign().snapshot().startingPoint(), "Doc", Precision.USUAL)
                        .dead())
                .isPositive()
                .isCloseTo(dead, within(1e-12));
    }

    @Test
    void aSaveThatHasFailedIsNotRolledAgain() {
        gm.says("dice all all\nsave all fort 11 --fail 1d4\nanswer Scout 20");
        assertThat(meanHp("Doc")).isCloseTo(9 - 0.5 * 2.5, within(1e-12));

        gm.says("answer Doc 2");

        assertThat(meanHp("Doc")).isCloseTo(9 - 2.5, within(1e-12));
        assertThat(meanHp("Scout")).isEqualTo(22);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "treat Scout --by Doc"})
    void aSampleAgrees(String healer) {
        gm.says(
                "set Doc --treat-injury 5 --treat-ranks 4\ndice Doc all\nsave Doc fort 11 --fail 2d1+1d2\nanswer Doc 2");

        CreatureOdds doc = Odds.simulate(whatIf(healer), new Sampling(4000, 1, 1), Odds.UNWATCHED)
                .of("Doc");

        assertThat(doc.meanHp()).isCloseTo(9 - 3.5, within(0.05));
    }

    @Test
    void aDieThatWasThrownStandsForOneRollAlone() {
        gm.says("dice Doc all\nsave Doc fort 11 --fail 1d2\nanswer Doc 2");

        Forecast again = Odds.exact(whatIf("save Doc fort 11 --fail 1d2"), Odds.UNWATCHED);

        assertThat(again.of("Doc").meanHp()).isCloseTo(9 - 1.5 - 0.5 * 1.5, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expose Scout electricity --voltage low",
                "expose Scout large-radscorpion --wound 1d4 --chance 50%",
                "expose Scout cold --temp -10F",
                "expose Scout cold --temp -10F\nanswer --all\nadvance 1h"
            })
    void theOddsBeforeEachRollAreTheMeanOfThoseAfterIt(String lines) {
        gm.says("set Scout --hp 60 --endurance 5\ndice Scout all\n" + lines);
        assertThat(gm.waiting()).isNotEmpty();

        while (!gm.waiting().isEmpty()) {
            Spread spread = gm.waiting().get(0).question().dice().spread();
            double mean = 0;
            for (int i = 0; i < spread.size(); i++) {
                gm.says("answer Scout " + spread.total(i));
                mean += spread.chance(i) * meanHp("Scout");
                gm.says("undo");
            }
            assertThat(meanHp("Scout")).as(gm.waiting().toString()).isCloseTo(mean, within(1e-9));
            gm.says("answer Scout " + spread.total(0));
        }
    }
}
