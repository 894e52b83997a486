package peril.games;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.creature.stats.Status;

class MonstersDeathTest {
    private static Table barrow(String game) {
        return Table.with("rule system " + game + "\nadd Wight --hp 20 --level 4 --trait monster\nadd Lia --hp 20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5e", "pf2e"})
    void aMonsterDiesAtZeroWhereAHeroIsDying(String game) {
        Table table =
                barrow(game).play("damage all 19").leaves("Wight", "up 1/20").play("damage all 1");
        assertThat(table.status("Wight")).isEqualTo(Status.DEAD);
        assertThat(table.status("Lia")).isEqualTo(Status.DYING);
        assertThat(table.log()).doesNotContain("massive");
    }

    @ParameterizedTest
    @CsvSource({"5e, set Wight --current-hp 0", "pf2e, set Wight --current-hp 0", "pf2e, condition Wight drained 1"})
    void soDoesOneThatComesToZeroWithNoBlow(String game, String line) {
        assertThat(barrow(game).play("damage Wight 16\n" + line).status("Wight"))
                .isEqualTo(Status.DEAD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5e", "pf2e"})
    void oneThatTheGmSparesLivesUntilTheNextBlow(String game) {
        Integer[] hoursToWake = game.equals("5e") ? new Integer[] {2} : new Integer[0];
        Table table = barrow(game).play("damage Wight 25\nset Wight --status stable", hoursToWake);
        assertThat(table.status("Wight")).isEqualTo(Status.STABLE);
        assertThat(table.play("damage Wight 1").status("Wight")).isEqualTo(Status.DEAD);
    }
}
