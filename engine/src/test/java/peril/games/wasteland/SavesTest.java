package peril.games.wasteland;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;

class SavesTest {
    @ParameterizedTest
    @CsvSource({"1, -5", "8, -1", "9, -1", "10, +0", "11, +0", "12, +1", "19, +4"})
    void totalsDefaultToTheModifierOfTheirAbility(int score, String modifier) {
        Table.with("add A --hp 9 --con " + score).play("save A fort 0", 10).says(": 10 " + modifier + " =");
        Table.with("add A --hp 9 --dex " + score).play("save A reflex 0", 10).says(": 10 " + modifier + " =");
        Table.with("add A --hp 9 --wis " + score)
                .play("save A will 0\nexpose A cold --temp 30F", 10, 10, 20)
                .says(
                        "Will against danger: 10 " + modifier + " =",
                        "Survival check against cold: 10 " + modifier + " =");
    }

    @Test
    void onlyTheChangeInAModifierIsAddedToATotal() {
        Party.scout()
                .play("damage Scout 1 --ability con\nsave Scout fort 13", 10)
                .says("10 +3 = 13, DC 13, succeeds.")
                .play("damage Scout 1 --ability con\nsave Scout fort 13", 10)
                .says("10 +2 = 12, DC 13, fails.")
                .play("damage Scout 3 --ability wis\nexpose Scout cold --temp 30F", 10, 20)
                .says("Survival check against cold: 10 +4 = 14, DC 15, fails.");
    }

    @Test
    void naturalRollsSettleSavesAlone() {
        Party.scout()
                .play("save Scout fort 2\nsave Scout fort 40", 1, 20)
                .says("1 +3 = 4, DC 2, fails on a natural 1.", "20 +3 = 23, DC 40, succeeds on a natural 20.")
                .play("expose Scout smoke --dc 2\nadvance 1r\nexpose Scout smoke --dc 21\nadvance 1r", 1, 20)
                .says("1 +1 = 2, DC 2, succeeds.", "20 +1 = 21, DC 22, fails.");
    }

    @Test
    void aHouseRuleMakesOneAndTwentyOrdinary() {
        Party.scout()
                .play("rule natural-rolls off\nsave Scout fort 4\nsave Scout fort 24", 1, 20)
                .says("House rule: natural-rolls is off.", "DC 4, succeeds.", "DC 24, fails.")
                .play("rule Natural-Rolls ON\nsave Scout fort 4", 1)
                .says("natural-rolls is on.", "fails on a natural 1.");
    }

    @Test
    void ofBonusesOfOneTypeTheBestCounts() {
        Party.scout()
                .play("""
                        bonus Scout fort 2 --type morale
                        bonus Scout fort 1 --type luck
                        bonus Scout fort 4 --type Morale --name "war song" --for 1h
                        bonus Scout fort 4 --type morale --name later --for 1h
                        bonus Scout fort 3 --type morale
                        save Scout fort 9""", 10)
                .says("10 +3 +4 war song +1 luck = 18")
                .play("advance 1h\nsave Scout fort 9", 10)
                .says("The +4 morale to fort (war song) runs out.", "10 +3 +3 morale +1 luck = 17");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--type untyped", "--type circumstance", "--type dodge", "--type synergy"})
    void someTypesAdd(String type) {
        Party.scout()
                .play("bonus Scout fort 2 " + type + "\nbonus Scout fort 1 " + type + "\nsave Scout fort 9", 10)
                .says("= 16,");
    }

    @Test
    void allPenaltiesAdd() {
        Party.scout().play("""
                        bonus Scout fort -2 --type morale
                        bonus Scout fort 3 --type morale
                        bonus Scout fort 0 --type morale
                        bonus Scout fort -1 --type morale
                        bonus Scout fort -4
                        bonus Scout fort 0
                        save Scout fort 9""", 10).says("10 +3 -2 morale +3 morale -1 morale -4 penalty +0 bonus = 9");
    }

    @ParameterizedTest
    @CsvSource({
        "cold, cold --temp 0F, 2",
        "heat, heat, 2",
        "disease, anthrax, 1",
        "poison, tear-gas, 1",
        "electricity, electricity --voltage jolt --ungrounded, 1",
        "drowning, drowning --breath 1h, 1",
        "suffocation, suffocation --breath 1h, 1"
    })
    void aBonusAgainstOneKindOfHarmCountsOnThatAlone(String kind, String hazard, int rolls) {
        String wait = hazard.equals("heat") || hazard.contains("--breath") ? "\nadvance 1h" : "";
        Party.scout()
                .play("bonus Scout fort:" + kind + " 7 --name charm\nsave Scout fort 9\nsave Scout reflex 9", 10, 10)
                .says("10 +3 = 13", "10 +0 = 10")
                .play("expose Scout " + hazard + wait, Table.times(rolls, 20))
                .says("20 +3 +7 charm");
    }

    @Test
    void gearAndTheGmsBonusOfOneTypeDoNotAdd() {
        Party.scout()
                .play("give Scout cold-gear\nbonus Scout fort 2 --type equipment\nbonus Scout survival 3")
                .play("bonus Scout fort:cold 5 --type competence\nexpose Scout cold --temp 30F", 6, 10)
                .says("6 +6 +3 bonus = 15, DC 15, succeeds.", "10 +3 +4 cold gear +5 competence = 22");
    }

    @Test
    void fatigueLowersDexByTwoAndNeverWorsens() {
        Table.with("add A --hp 30 --dex 14")
                .play("condition A fatigued\nexpose A cold --temp 0F\nsave A reflex 9", 1, 1, 1, 10)
                .says("Reflex against danger: 10 +1 = 11")
                .leaves("A", "up 29/30, fatigued; cold");
    }

    @ParameterizedTest
    @CsvSource({"14, blinded, -4", "2, blinded, -4", "1, blinded, -5", "2, fatigued, -5", "4, fatigued, -4"})
    void conditionsChangeWhatDexCountsAs(int dex, String condition, int modifier) {
        Table.with("add A --hp 9 --dex " + dex + "\ncondition A " + condition)
                .play("save A reflex 9", 10)
                .says("10 " + modifier + " =")
                .leaves("A", "up 9/9, " + condition);
    }

    @ParameterizedTest
    @CsvSource({"14, -4", "4, -4", "3, -5"})
    void blindnessCapsDexAfterFatigueLowersIt(int dex, int modifier) {
        Table.with("add A --hp 9 --dex " + dex + "\ncondition A blinded\ncondition A fatigued")
                .play("save A reflex 9", 10)
                .says("10 " + modifier + " =");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "condition Scout unconscious",
                "condition Scout paralyzed",
                "damage Scout 10 --ability cha",
                "damage Scout 23"
            })
    void theHelplessFailReflexSavesWithoutARollButRollFortitude(String laidLow) {
        Table table = Party.scout().play(laidLow);

        table.play("save Scout reflex 1 --fail 1\nsave Scout fort 1", 10)
                .says("Reflex against danger: helpless, so fails without a roll. 1 damage", "succeeds.");
        assertThat(table.conditions("Scout")).contains("helpless");
    }

    @Test
    void anImprovisedSaveLandsOneEffectOrTheOther() {
        Party.scout()
                .play("save Scout fort 15 --fail 1d4 Con --pass 2", 12)
                .leaves("Scout", "up 20/22")
                .play("save Scout fort 15 --fail \"1d4 Con*\" --pass 2", 11, 2, 12)
                .says("Con drain save against danger: 12 +2 = 14, DC 15, fails.")
                .leaves("Scout", "up 17/19, Con 11 (1 drained)");
    }

    @Test
    void anImprovisedSavesDamageIsOneHit() {
        Party.scout()
                .play("save Scout reflex 15 --fail 3d6 and 1", 2, 6, 6, 2, 11)
                .says("14 damage (3d6: 6, 6, 2), 8 of 22 left.", "massive damage")
                .leaves("Scout", "dying -1/22, unconscious, helpless");
    }

    @Test
    void anImprovisedSaveBringsConditionsDrainOrDeath() {
        Party.scout()
                .play("save Scout will 15 --fail nauseated 1d6 rounds and shaken and 2 Str drain", 2, 3)
                .says("Shaken until removed. Nauseated for 3 rounds (1d6: 3). 2 Str drain, Str 8 of 10.")
                .play("advance 17s")
                .leaves("Scout", "up 22/22, Str 8 (2 drained), shaken, nauseated")
                .play("advance 1s\nsave Scout will 15 --fail blinded 1d4-1 rounds", 2, 1)
                .says("No longer nauseated.", "Blinded for no time (1d4-1: 1).")
                .leaves("Scout", "up 22/22, Str 8 (2 drained), shaken")
                .play("save Scout will 15 --fail death and 1d6", 2)
                .leaves("Scout", "dead 22/22, Str 8 (2 drained)");
    }
}
