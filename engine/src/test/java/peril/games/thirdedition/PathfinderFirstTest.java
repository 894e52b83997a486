package peril.games.thirdedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;

class PathfinderFirstTest {
    private final Table table = Table.with("add Val --system pf1e --level 3 --hp 22 --con 13 --fort 4");

    @ParameterizedTest
    @CsvSource({"14, UP", "22, DISABLED", "23, DYING", "34, DYING", "35, DEAD"})
    void deathComesAtMinusTheConScore(int damage, Status status) {
        assertThat(table.play("damage Val " + damage).status("Val")).isEqualTo(status);
    }

    @Test
    void theDyingRollConLessTheirHitPointsBelowZero() {
        table.play("damage Val 25\nadvance 2r", 11, 13)
                .says("11 +1 -3 hit points = 9", "Loses 1", "13 +1 -4 hit points = 10", "Stable.");
        table.play("advance 2h", 12, 13).says("Stays unconscious").leaves("Val", "disabled -4/22");
    }

    @Test
    void aTwentyAlwaysStabilisesButAOneIsOnlyANumber() {
        table.play("set Val --con 10 --hp 22\ndamage Val 22\nbonus Val con -15\ndamage Val 1\nadvance 1r", 20)
                .says("natural 20", "Stable.");
        Table.with("add Ogre --system pf1e --hp 9 --con 30")
                .play("damage Ogre 10\nadvance 1r", 1)
                .says("Stable.");
    }

    @Test
    void theBleedingFailUnrolledUntilTheyAreHealed() {
        table.play("damage Val 23\ncondition Val \"2 persistent bleed\"\nadvance 1r")
                .says("without a roll", "-4 of 22");
        table.play("heal Val 1\nadvance 1min");
        assertThat(table.status("Val")).isEqualTo(Status.STABLE);
    }

    @Test
    void massiveDamageIsOptionalAndTakesHalfTheMaximum() {
        Table giant = Table.with("add Giant --system pf1e --hp 400")
                .play("damage Giant 200")
                .leaves("Giant", "up 200/400");
        giant.play("rule optional-massive-damage on\nheal Giant 200\ndamage Giant 199\nheal Giant 199");
        giant.play("damage Giant 200", 14).says("Dead.");
    }

    @Test
    void onlyEachFullTwoPointsOfAbilityDamageCount() {
        table.play("set Val --con 14 --hp 22 --fort 4\ndamage Val \"1 Con\"\nsave Val fort 10", 9)
                .says("9 +4 = 13");
        table.play("damage Val \"1 Con\"\nsave Val fort 10", 9).says("hit points 19 of 19", "9 +3 = 12");
        table.play("damage Val 32");
        assertThat(table.status("Val")).isEqualTo(Status.DYING);
    }

    @Test
    void drainLowersTheScoreAndSoThePointOfDeath() {
        table.play("damage Val \"2 Con drain\"\ndamage Val 30").says("hit points 19 of 19", "Dead.");
    }

    @Test
    void damageThatReachesAScoreIsUnconsciousnessOrForConDeath() {
        table.play("damage Val \"10 Str\"")
                .says("Unconscious.")
                .play("damage Val \"13 Con\"")
                .says("Dead.");
    }

    @Test
    void theHelplessStillRollReflex() {
        table.play("condition Val paralyzed\nsave Val reflex 10", 15).says("15 -5 = 10", "succeeds");
    }

    @Test
    void aScoreThatItsHarmCouldNotReachIsRefused() {
        table.refuses("set Val --str 128", "no higher than 127");
    }

    @Test
    void aCandleBurnsAsItsBearersGameHasIt() {
        table.play("add Scout --hp 9\nlight Val candle")
                .says("for 1 hour")
                .play("light Scout candle")
                .says("for 4 hours");
    }

    @Test
    void aPointThatTurnsToDrainMayKill() {
        Table.with("add Val --system pf1e --level 12 --hp 60 --con 10\nrest Val none")
                .play("damage Val 59\nexpose Val slimy-doom\nadvance 1d", 2, 2, 1, 2)
                .says("drained for good, -11 of 48 left", "Dead.");
    }

    @Test
    void aPointThatTurnsToDrainStabilisesNobody() {
        Table sick = Table.with("add Val --system pf1e --level 4 --hp 20 --con 11\nrest Val none")
                .play("damage Val 19\nexpose Val slimy-doom\nadvance 1d", 2, 2, 4, 2)
                .says("drained for good, -3 of 16 left");

        assertThat(sick.status("Val")).isEqualTo(Status.DYING);
    }

    @Test
    void damagePastAScoreMustAllHealBeforeTheyWake() {
        table.play("damage Val \"12 Dex\"\nadvance 2d");
        assertThat(table.play("advance 1d")
                        .says("Dex 1 of 10", "No longer unconscious")
                        .status("Val"))
                .isEqualTo(Status.UP);
    }

    @Test
    void theHealSkillIsCalledAsTheBookCallsIt() {
        Table.with("rule system pf1e\nadd Kyra --hp 20 --medicine 8\nbonus Kyra heal 2")
                .play("check Kyra heal 15", 5)
                .says("= 15, DC 15, succeeds");
    }

    @Test
    void foragingIsDcTenEvenInADesertUnlessTheGmGivesAnother() {
        String party = "rule system pf1e\nadd Val --hp 20\ngive Val food --count 2\nroute party 90mi desert --road";
        String day = "march party --hours 1 --forage Val\nadvance 1h";
        Table.with(party).play(day, 10).says("DC 10, succeeds");
        Table.with(party + " --forage-dc 25").play(day, 10).says("DC 25, fails");
    }
}
