package peril.app.imports.statblock;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Drafts.fault;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.one;
import static peril.app.imports.Samples.edited;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.imports.Drafts;
import peril.app.imports.Import;
import peril.app.imports.Importing;
import peril.app.imports.Samples;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;

class StatBlockTest {
    @Test
    void aFifthEditionBlock() {
        Draft draft = one(Samples.text("5e.txt"));
        assertThat(draft.name().text() + ", " + draft.game()).isEqualTo("Bog Warden, 5e");
        assertThat(figures(draft, "hp", "level", "con", "con-save", "dex-save", "medicine"))
                .isEqualTo("hp 39, level 6, con 14, con-save 4, dex-save -1, medicine 3");
        assertThat(draft.defenses().entries())
                .isEqualTo(Map.of(
                        Defense.RESIST,
                        List.of("cold"),
                        Defense.WEAK,
                        List.of("fire"),
                        Defense.IMMUNE,
                        List.of("poison")));
        assertThat(draft.belongings())
                .isEqualTo(Map.of("darkvision", true, "heavy-armor", true, "medium-armor", false, "swim-speed", true));
        assertThat(draft.uncounted())
                .containsExactly("resistance to bludgeoning, piercing, and slashing from nonmagical attacks");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Eel\n*Small beast*\n**AC** 12 **Initiative** +2 (12)\n**HP** 9 (2d6 + 2)\nMOD SAVE MOD SAVE MOD SAVE\nStr 8 −1 −1 Dex 14 +2 +2 Con 12 +1 +3\nInt 2 −4 −4 Wis 10 +0 +0 Cha 4 −3 −3\nCR 1/8",
                "Eel\nSmall Beast\nAC 12\nHP 9 (2d6 + 2)\nMod\tSave\nSTR\t8\t-1\t-1\nDEX\t14\t+2\t+2\nCON\t12\t+1\t+3\nMod\tSave\nINT\t2\t-4\t-4\nWIS\t10\t+0\t+0\nCHA\t4\t-3\t-3",
                "Monsters A to Z\nEel\nSmall beast\nArmor Class 12\nHit Points 9 (2d6+2)\nSTR\n8 (-1)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n2 (-4)\nWIS\n10 (+0)\nCHA\n4 (-3)\nSaving Throws CON +3",
                "> ## Eel\n> - **Hit Points** 9 (2d6 + 2)\n>|STR|DEX|CON|INT|WIS|CHA|\n>|:---:|:---:|:---:|:---:|:---:|:---:|\n>|8 (-1)|14 (+2)|12 (+1)|2 (-4)|10 (+0)|4 (-3)|\n> - **Saving Throws** Constitution +3"
            })
    void inEachLayoutThatBooksAndSitesUse(String text) {
        assertThat(one(text).name().text()).isEqualTo("Eel");
        assertThat(figures(one(text), "hp", "con", "con-save", "cha-save"))
                .isEqualTo("hp 9, con 12, con-save 3, cha-save -3");
    }

    @Test
    void aPathfinderBlockWithAShield() {
        Draft draft = one(Samples.text("pf2e.txt"));
        assertThat(draft.name().text() + ", " + draft.game()).isEqualTo("Marsh Guide, pf2e");
        assertThat(figures(draft, "hp", "level", "con-mod", "fort", "reflex", "will", "medicine"))
                .isEqualTo("hp 44, level 3, con-mod 1, fort 8, reflex 10, will 7, medicine 7");
        assertThat(draft.defenses().entries())
                .isEqualTo(Map.of(
                        Defense.RESIST,
                        List.of("cold:2", "poison:5"),
                        Defense.WEAK,
                        List.of("fire:3"),
                        Defense.IMMUNE,
                        List.of("disease")));
        assertThat(draft.uncounted()).containsExactly("+1 status to all saves vs. disease");
    }

    @Test
    void aWebPageMayRunWordsTogetherAndDropItsSemicolons() {
        Draft draft = one("Marsh Guide\nShe knows every path.\n"
                + edited("pf2e.txt", " Creature", "Creature", "; Imm", " Imm", "; Weak", " Weak", "; Res", " Res"));
        assertThat(draft.name().text() + ", " + figures(draft, "level")).isEqualTo("Marsh Guide, level 3");
        assertThat(draft.defenses().entries())
                .isEqualTo(one(Samples.text("pf2e.txt")).defenses().entries());
    }

    @Test
    void aLevelUnderTheNameMayBeBelowOne() {
        Draft draft = one(edited("pf2e.txt", " Creature 3", "\nCREATURE –1"));
        assertThat(draft.name().text()).isEqualTo("Marsh Guide");
        assertThat(figures(draft, "level")).isEqualTo("level -1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ridge Scout\nSize/Type:\tMedium Humanoid\nHit Dice:\t3d10+6 (25 hp)\nSpecial Qualities:\tDarkvision 60 ft., resistance to cold 5\nSaves:\tFort +5*, Ref +6, Will +1\nAbilities:\tStr 14, Dex 13, Con 15, Int 10, Wis 12, Cha 6\nSkills:\tSurvival +7",
                "Ridge Scout: CR 2; Medium-size humanoid; HD 3d10+6; hp 25; Mas 15; SQ darkvision, cold resistance 5; SV Fort +5, Ref +6,\nWill +1; Str 14, Dex 13, Con 15, Int 10, Wis 12, Cha 6.\nSkills: Survival +7.",
                "d20.txt"
            })
    void theD20Family(String text) {
        Draft draft = one(text.endsWith(".txt") ? Samples.text(text) : text);
        assertThat(draft.name().text() + ", " + draft.game()).isEqualTo("Ridge Scout, d20");
        assertThat(figures(draft, "hp", "level", "con", "fort", "will", "survival"))
                .isEqualTo("hp 25, level 3, con 15, fort 5, will 1, survival 7");
        assertThat(draft.defenses().entries()).containsEntry(Defense.RESIST, List.of("cold:5"));
        assertThat(draft.belongings()).containsEntry("darkvision", true);
    }

    @Test
    void severalBlocksOfSeveralGames() {
        assertThat(Drafts.all(Samples.text("5e.txt") + "\n" + Samples.text("pf2e.txt") + Samples.text("d20.txt")))
                .extracting(draft -> draft.name().text() + " " + figures(draft, "hp"))
                .containsExactly("Bog Warden hp 39", "Marsh Guide hp 44", "Ridge Scout hp 25");
    }

    @Test
    void whatCouldBeMisreadIsRefused() {
        assertThat(fault(edited("5e.txt", "9 (−1)", "19 (−1)"))).contains("Dex 19 does not have the modifier -1");
        assertThat(fault(edited("5e.txt", "39 (6d8 + 12)", "40 + 10 for each level")))
                .contains("not one number");
        assertThat(fault(edited("5e.txt", "39 (6d8 + 12)", "6d8 + 12"))).contains("hit points");
        assertThat(fault(edited("5e.txt", "Skills", "Saving Throws Con +9\nSkills")))
                .contains("given twice");
        assertThat(fault(edited("5e.txt", "Bog Warden\n", ""))).contains("does not start with a name");
        assertThat(fault(edited("pf2e.txt", ", Will +7", ""))).contains("can be read");
        assertThat(fault(edited("d20.txt", "Cha 6", "Cha 6\tStr 18, Dex 13, Con 19, Int 10, Wis 12, Cha 6")))
                .contains("two sets");
    }

    @Test
    void aLineMayBreakAnywhereAmongTheFigures() {
        for (String name : List.of("5e.txt", "pf2e.txt", "d20.txt")) {
            String[] parts = Samples.text(name).split("(?=Armor Class|Perception \\+9|Init )", 2);
            Draft whole = one(Samples.text(name));
            String[] options = whole.figures().keySet().toArray(String[]::new);
            for (int seed = 0; seed < 40; seed++) {
                Random random = new Random(seed);
                StringBuilder broken = new StringBuilder(parts[0]);
                parts[1].chars()
                        .forEach(letter ->
                                broken.append(letter == ' ' && random.nextInt(6) == 0 ? '\n' : (char) letter));
                assertThat(figures(one(broken.toString()), options))
                        .as(broken.toString())
                        .isEqualTo(figures(whole, options));
            }
        }
    }

    @Test
    void aSkeletonJoinsAndNeitherEatsNorSickens() {
        Import party = Importing.read(edited("d20.txt", "Con 15", "Con —"));
        assertThat(party.lines().get(0))
                .contains("--con 10", "--fort 5", "--eats 0 --drinks 0", "poison,disease,fatigued,exhausted");
        assertThat(String.join("\n", party.report())).contains("for a creature with no Con", "not breathing");
    }

    @Test
    void aGuardFromAnOldAdventureIsCalledByHisNameAlone() {
        Draft guard = one("Gate Guard: Male human War2; CR 1; HD 2d8+2; hp 11; SV Fort +4, Ref +0, Will -1;"
                + " Str 13, Dex 11, Con 12, Int 10, Wis 9, Cha 8.");
        assertThat(guard.name().text()).isEqualTo("Gate Guard");
    }

    @Test
    void aBlockWrittenForHomebreweryIsRead() {
        Draft porter = one("""
                {{monster,frame
                ## Porter
                *Medium humanoid, neutral*
                **Hit Points** :: 19 (3d8 + 6)
                |STR|DEX|CON|INT|WIS|CHA|
                |14 (+2)|10 (+0)|14 (+2)|10 (+0)|10 (+0)|10 (+0)|
                **Saving Throws** :: Con +4
                }}""");
        assertThat(porter.name().text()).isEqualTo("Porter");
        assertThat(figures(porter, "hp", "con-save")).isEqualTo("hp 19, con-save 4");
    }
}
