package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.world.World;

class ThirdEditionImportTest {
    private static String block(String mark) {
        return "Fen Hound CR 2\nhp 34 (4d10+12)\nFort +7, Ref +5, Will +2\nStr 16, Dex 12, Con 16, Int 2, Wis 12, Cha 6\n"
                + mark + "\nSkills Heal +4\n";
    }

    private static World table(String line) {
        return Importing.play(Importing.EMPTY, List.of(line));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5e   | Base Atk +4; CMB +7; CMD 18  | pf1e
            d20  | Base Attack/Grapple: +4/+7   | 3.5
            pf1e | Base Atk +4; Grp +7          | 3.5
            pf1e | Mas 16                       | d20
            pf1e | Init +1                      | pf1e
            3.5  | Init +1                      | 3.5
            5e   | Init +1                      | d20
            """)
    void aBlockThatShowsItsGameGetsItAndAnyOtherTheCampaigns(String campaign, String mark, String game) {
        World world = GamesImportTest.imported(block(mark), table("rule system " + campaign));
        assertThat(world.creature("Fen Hound").sheet().game().id()).isEqualTo(game);
    }

    @Test
    void someoneWhoCameInAsD20IsBroughtUpToDateInThatGame() {
        World world = GamesImportTest.imported(block("CMD 18"), table("add \"Fen Hound\" --hp 20"));
        assertThat(world.creature("Fen Hound").sheet().game().id()).isEqualTo("d20");
        assertThat(world.creature("Fen Hound").maxHp()).isEqualTo(34);
    }
}
