package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.creature.stats.Ability;
import peril.hazard.Creature;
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
    void someoneWhoCameInAsD20IsMovedWithAllThatTheyHave() {
        World before = Importing.play(
                Importing.EMPTY,
                List.of(
                        "add \"Fen Hound\" --hp 20 --treat-injury 2",
                        "damage all \"3 and 2 Str\"",
                        "condition all dazed"));
        Import read = Importing.read(block("CMD 18"), before);
        assertThat(read.report().get(0)).startsWith("Fen Hound (updated, Pathfinder 1e)");
        assertThat(read.report()).contains("  Moved from d20 to Pathfinder 1e.");
        World world = Importing.play(before, read.lines());
        Creature hound = world.creature("Fen Hound");
        assertThat(hound.sheet().game().id()).isEqualTo("pf1e");
        assertThat(List.of(hound.hp(), hound.vitals().score(hound.sheet(), Ability.STR)))
                .containsExactly(31, 14);
        assertThat(world.scene().conditions(hound)).containsExactly("dazed");
        assertThat(Importing.play(world, List.of("advance 1d"))
                        .creature("Fen Hound")
                        .hp())
                .isEqualTo(34);
    }

    @ParameterizedTest
    @CsvSource({"d20, pf1e, pf1e", "pf1e, d20, pf1e", "3.5, pf1e, 3.5"})
    void aFileThatCouldBeOfAnyMovesOnlyAD20Character(String had, String campaign, String game) {
        World world = Importing.play(
                Importing.EMPTY, List.of("rule system " + campaign, "add \"Fen Hound\" --hp 20 --system " + had));
        World after = GamesImportTest.imported(block("Init +1"), world);
        assertThat(after.creature("Fen Hound").sheet().game().id()).isEqualTo(game);
    }

    @Test
    void nobodyIsMovedInTheMiddleOfAHazardThatTheGamesPlayDifferently() {
        World cold = Importing.play(Importing.EMPTY, List.of("add \"Fen Hound\" --hp 20", "expose all cold --temp 0F"));
        assertThat(String.join("\n", Importing.read(block("CMD 18"), cold).report()))
                .contains("(updated, d20)", "Stays a d20 character", "exposed to cold");
    }

    @Test
    void nonlethalDamageTooGreatForASheetIsNamed() {
        String sheet = Samples.text("herolab.xml").replaceFirst("nonlethal=\"\\d+\"", "nonlethal=\"12345678\"");
        assertThat(String.join("\n", Importing.read(sheet).report())).contains("\"12345678\" nonlethal damage");
    }
}
