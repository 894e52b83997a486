package peril.games;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

/** A party of several games, and the hazards of one game in another. */
class AcrossGamesTest {
    private final Table table = Table.with("""
            add Scout --hp 30 --con 18
            rule system 5e
            add Lia --hp 30 --con-save 4
            add Kyra --system pf2e --hp 30 --fort 9
            """);

    @Test
    void oneIdPlaysEachCharactersOwnRule() {
        table.play("expose all cold --temp -10F", 1, 19).says("Scout", "Survival", "Fortitude");
        table.play("advance 1h", 19, 5, 6)
                .leaves("Lia", "up 30/30, exhaustion 1; cold")
                .leaves("Kyra", "up 24/30; cold");
    }

    @Test
    void eachGameRollsAnotherGamesHazardInItsOwnWay() {
        table.play("expose all electricity --voltage jolt", 1, 3, 10, 1, 1, 3)
                .says("Fortitude", "Con save", "Fortitude");
        table.leaves("Scout", "up 27/30").leaves("Lia", "up 30/30").leaves("Kyra", "up 27/30");
        table.play("expose Scout,Kyra serpent-venom", 20, 1, 1, 1, 12)
                .leaves("Scout", "up 26/30")
                .leaves("Kyra", "up 27/30");
    }

    @Test
    void oneThatNeedsMoreIsRefusedByNameAndSkippedByAll() {
        table.refuses("expose Lia anthrax", "Lia's game, 5e, has no rule for Con drain")
                .refuses("expose Kyra sewer-plague", "Kyra", "exhaustion");
        table.refuses("bonus Kyra fort advantage", "Kyra").refuses("condition Scout \"1d6 persistent fire\"", "Scout");
        table.play("expose all anthrax", 20).says("Lia  Skipped", "Kyra  Skipped");
    }

    @Test
    void resistancesCountAgainstAnotherGamesDamage() {
        table.play("set Lia --resist acid,lightning\nset Kyra --resist acid:5");
        table.play("expose Lia,Kyra acid --strength mild", 6, 6)
                .leaves("Lia", "up 27/30")
                .leaves("Kyra", "up 29/30");
        table.play("expose Lia electricity --voltage jolt", 1, 3).leaves("Lia", "up 26/30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cold | cold --temp 0F | 3
            fire | heat --for 1h | 3
            fire | fire --for 1r | 4
            bludgeoning | falling --height 10ft | 2
            """)
    void aD20CharacterMayResistToo(String type, String hazard, int dice) {
        table.play(
                "set Scout --immune " + type + "\nexpose Scout " + hazard
                        + "\nadvance 1h".repeat(type.equals("cold") ? 0 : 1),
                times(dice, 1));
        table.says("0 after immunity");
        assertThat(table.hp("Scout")).isEqualTo(30);
    }

    @Test
    void aFirstEditionPoisonEndsAfterItsRoundsOrTwoSuccessesRunning() {
        table.homebrew(
                "hazards: {adder: {kind: ongoing, dc: 14, initial: 1 Str, frequency: 1/round for 6 rounds, secondary: 1 Str, cure: 2 consecutive saves}}");
        table.play("expose Scout adder\nadvance 1min", 2, 10, 2, 10, 2, 10, 2).leaves("Scout", "up 30/30, Str 6");
        table.play("expose Scout adder\nadvance 1min", 2, 10, 10).leaves("Scout", "up 30/30, Str 5");
    }
}
