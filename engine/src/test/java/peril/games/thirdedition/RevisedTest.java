package peril.games.thirdedition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;

class RevisedTest {
    private final Table table = Table.with("add Val --system 3.5 --level 3 --hp 22 --con 13 --fort 4");

    @ParameterizedTest
    @CsvSource({"14, UP", "22, DISABLED", "31, DYING", "32, DEAD"})
    void deathComesAtMinusTen(int damage, Status status) {
        assertThat(table.play("damage Val " + damage).status("Val")).isEqualTo(status);
    }

    @Test
    void theFallenHaveOneChanceInTen() {
        table.play("damage Val 23\nadvance 2r", 11, 10).says("Loses 1", "Stable.");
        table.play("advance 2h", 11, 10).says("Stays unconscious").leaves("Val", "disabled -2/22");
    }

    @Test
    void fiftyInOneHitMayKillOutright() {
        Table.with("add Giant --system 3.5 --hp 400")
                .play("damage Giant 49")
                .play("damage Giant 50", 14)
                .says("Dead.");
    }

    @Test
    void damageLowersTheScoreItself() {
        table.play("set Val --con 14 --hp 22 --fort 4\ndamage Val \"1 Con\"\nsave Val fort 10", 9)
                .says("hit points 19 of 19", "9 +3 = 12");
    }

    @Test
    void theHealersCheckStandsForTheSave() {
        table.play("add Kira --system 3.5 --hp 9 --medicine 5\ntreat Val --by Kira\nexpose Val deathblade", 19);
        table.play("advance 1min", 15).says("stands for the save").leaves("Val", "up 22/22");
        table.play("expose Val deathblade\nadvance 1min", 19, 14, 15, 1, 1).says("2 Con damage");
    }

    @Test
    void noSaveEndsMummyRot() {
        table.play("expose Val mummy-rot\nadvance 4d", 2, 1, 20, 20, 20)
                .play("advance 1d", 2, 1)
                .says("1 Con damage");
    }

    @Test
    void theDcOfSmokeStopsRisingWhenItIsTwoHundredHigher() {
        Table.with("rule system 3.5\nadd Val --hp 20\nexpose Val smoke\nadjust Val smoke --count 199")
                .play("advance 1r", 20)
                .says("DC 214,")
                .play("advance 1r", 20)
                .says("DC 215,")
                .play("advance 1r", 20)
                .says("DC 215,");
    }
}
