package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.play;
import static peril.app.imports.Importing.read;
import static peril.app.imports.Importing.refused;
import static peril.app.imports.Samples.edited;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.views.RestView;
import peril.world.World;

/** The Hit Die, and the dice left, from every format that has them. */
class HitDiceImportTest {
    private static String dice(World world) {
        return RestView.of(world.characters().get(0), world.now()).dice();
    }

    private static String dice(String file) {
        return dice(play(EMPTY, read(file).lines()));
    }

    @Test
    void beyondGivesTheDieOfTheClassWithMostLevelsAndSaysSo() {
        String file = edited(
                "beyond.json",
                "\"isStartingClass\": false, \"definition\": {\"name\": \"Rogue\"}",
                "\"hitDiceUsed\": 2, \"definition\": {\"name\": \"Blood Knight\", \"hitDice\": 12}");
        assertThat(dice(file)).isEqualTo("3 of 5 d10");
        assertThat(String.join("\n", read(file).report())).contains("several sizes", "all count as d10");
    }

    @Test
    void foundryInItsOldKeysAndItsNew() {
        String hd = "\"hd\": {\"denomination\": \"d6\"}";
        assertThat(dice(edited("dnd5e.json", hd, "\"hd\": {\"denomination\": \"d6\", \"spent\": 1}")))
                .isEqualTo("4 of 5 d6");
        assertThat(dice(edited("dnd5e.json", hd, "\"hitDice\": \"d12\", \"hitDiceUsed\": 5")))
                .isEqualTo("0 of 5 d12");
    }

    @Test
    void aMonsterHasTheDiceOfItsHitPoints() {
        assertThat(dice("""
                Bog Ox
                Large beast
                Armor Class 11
                Hit Points 30 (4d10 + 8)
                Speed 40 ft.
                STR DEX CON INT WIS CHA
                18 (+4) 10 (+0) 14 (+2) 2 (-4) 10 (+0) 4 (-3)
                """)).isEqualTo("4 of 4 d10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Level,Hit Die               | 3,d10                  | 3 of 3 d10
            Level,Hit Die               | 3,12                   | 3 of 3 d12
            Level,Hit Die,Hit Dice Left | 3,3D6,1                | 1 of 3 d6
            Hit Dice                    | 4d12+8                 | 4 of 4 d12
            Level,Class                 | 2,Oath of Glory Paladin | 2 of 2 d10
            Class                       | Wizard 1/Barbarian 4   | 5 of 5 d12
            Class,Hit Die               | Wizard 2,d10           | 2 of 2 d10
            Class                       | Wizard 1/Gunslinger 4  | 5 of 5 d8
            """)
    void aSpreadsheet(String headings, String cells, String dice) {
        assertThat(dice("Name,System,HP," + headings + "\nLia,5e,30," + cells + "\n"))
                .isEqualTo(dice);
    }

    @Test
    void aDieThatNoCreatureHasIsRefused() {
        assertThat(refused("Name,System,HP,Hit Die\nLia,5e,30,d7\n")).contains("Hit Die cannot be \"d7\"");
    }

    @Test
    void theExportReadsBackAndAnotherImportLeavesSpentDiceSpent() {
        World world =
                play(EMPTY, List.of("add Lia --system 5e --hp 30 --level 3 --hit-die d12", "set Lia --hit-dice 1"));
        String export = PartyCsv.of(world);
        assertThat(export).contains("Hit Die", ",d12,");
        assertThat(dice(export)).isEqualTo("3 of 3 d12");
        assertThat(dice(play(
                        world,
                        read("Name,Level,Hit Dice Left\nLia,4,3\n", world).lines())))
                .isEqualTo("2 of 4 d12");
    }
}
