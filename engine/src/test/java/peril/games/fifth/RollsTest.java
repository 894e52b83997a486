package peril.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.text.English;

class RollsTest {
    private final Table table = Table.with("add Lia --system 5e --level 3 --hp 24 --con 14 --con-save 4");

    @Test
    void savesAreTheModifiersUnlessGiven() {
        table.play("set Lia --dex 16\nsave Lia dex 10", 7).says("Dex save", "7 +3 = 10", "succeeds");
        table.play("save Lia fort 10", 5).says("Con save", "5 +4 = 9", "fails");
        table.play("save Lia will 10", 9).says("Wis save", "9 +0");
    }

    @Test
    void oneAndTwentyAreOrdinary() {
        table.play("save Lia con 5", 1)
                .says("succeeds.")
                .play("save Lia con 25", 20)
                .says("fails.");
    }

    @Test
    void anyAdvantageAndAnyDisadvantageCancel() {
        table.play("bonus Lia con-save advantage\nsave Lia con 15", 3, 11)
                .says("11 (3, 11, advantage) +4 = 15", "succeeds");
        table.play("bonus Lia saves advantage\nbonus Lia fort disadvantage\nsave Lia con 15", 3)
                .says("3 +4 = 7");
        table.play("bonus Lia will disadvantage\nbonus Lia saves --remove\nsave Lia wis 10", 3, 11)
                .says("3 (3, 11, disadvantage)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paralyzed
            petrified
            stunned
            unconscious
            """)
    void thoseWhoCannotMoveFailStrAndDexSavesUnrolled(String condition) {
        table.play("condition Lia " + condition).saysOnly(English.capital(condition) + " until removed.");
        table.play("save Lia str 1\nsave Lia dex 1")
                .says("Str save", condition + ", so fails", "Dex save", "fails without a roll");
        table.play("save Lia con 5", 1).says("succeeds");
    }

    @Test
    void thePoisonedHaveDisadvantageOnChecksAlone() {
        table.play("condition Lia poisoned\nsave Lia con 10", 9);
        table.play("expose Lia smoke\nadvance 1r", 18, 8).says("8 (18, 8, disadvantage) +2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --resist none | 1 | 0
            --resist none | 7 | 3
            --resist fire | 7 | 1
            --weak fire | 7 | 6
            --resist fire --weak fire | 7 | 2
            --immune fire | 7 | 0
            --resist cold | 7 | 3
            """)
    void halfComesBeforeResistanceAndWeakness(String sheet, int rolled, int lost) {
        table.play("set Lia " + sheet + "\nsave Lia dex 5 --fail 1d8 fire --pass half", 10, rolled);
        assertThat(table.hp("Lia")).isEqualTo(24 - lost);
    }

    @Test
    void aResistanceHasNoAmount() {
        table.refuses("set Lia --resist fire:5", "Give the type alone");
    }

    @Test
    void temporaryHitPointsGoFirstAndDoNotStack() {
        table.play("set Lia --temp-hp 5\nset Lia --temp-hp 5\ndamage Lia 7")
                .says("5 to temporary")
                .leaves("Lia", "up 22/24");
    }
}
