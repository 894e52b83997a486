package peril.games.wasteland;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Game;
import peril.Table;
import peril.creature.stats.Ability;
import peril.hazard.Party;

class PercentileTest {
    private final Table table = Party.of(Party.DRIFTER);

    @Test
    void atZeroTheyAreDownAndHitPointsKeepCounting() {
        table.play("damage Drifter 44")
                .leaves("Drifter", "up 1/45")
                .play("damage Drifter 1")
                .says("Down.")
                .play("damage Drifter 50\nadvance 1h")
                .leaves("Drifter", "down -50/45")
                .play("heal Drifter 51")
                .says("Up again.");
    }

    @Test
    void deathIsTheGmsCall() {
        table.play("set Drifter --status down")
                .leaves("Drifter", "down 0/45")
                .play("set Drifter --status dead\nheal Drifter 5")
                .leaves("Drifter", "dead 0/45");
    }

    @Test
    void theyHealTheirRateAtDawnDoubledInBed() {
        table.play("damage Drifter 50")
                .play("advance 1d")
                .saysOnly("Dawn. No healing rate, so no hit points heal.")
                .play("set Drifter --heal-rate 2 --level 9\nadvance 1d")
                .leaves("Drifter", "down -3/45")
                .play("rest Drifter bed\nadvance 1d")
                .leaves("Drifter", "up 1/45");
    }

    @Test
    void theyTakeDarknessAndAcid() {
        table.play("expose Drifter darkness\nexpose Drifter acid --strength concentrated", 6, 6, 6)
                .leaves("Drifter", "up 27/45, blinded; darkness");
    }

    @Test
    void theirSavesAreAtTheModifiersUnlessGivenAndTheRulingIsNamedOnce() {
        table.play("save Drifter fort 10", 13)
                .says("13 -3 = 10", "Ruling: a percentile character counts as having Con 4, twice their Endurance,")
                .play("set Drifter --endurance 8\nsave Drifter fort 10\nsave Drifter will 10", 7, 10)
                .says("7 +3 = 10", "10 +0 = 10");
        assertThat(table.log()).doesNotContain("Ruling");

        table.play("set Drifter --fort 1\nset Drifter --endurance 9\nsave Drifter fort 10", 9)
                .says("9 +1 = 10");
    }

    @Test
    void aSaveThatWasGivenNeedsNoRulingUntilAConditionMovesIt() {
        table.play("set Drifter --reflex 4\nsave Drifter reflex 10", 6);
        assertThat(table.log()).contains("6 +4 = 10").doesNotContain("Ruling");

        table.play("condition Drifter fatigued\nsave Drifter reflex 10", 7)
                .says("7 +3 = 10", "Ruling:", "other scores of 10");
    }

    @Test
    void aRulingIsForTheGmAlone() {
        table.play("expose Drifter anthrax", 20).says("Ruling:").shows();
    }

    @Test
    void theyRollSurvivalAtZeroUnlessGivenOne() {
        table.play("set Drifter --fort 2\nexpose Drifter cold --temp 30F", 14, 7, 4)
                .says("Survival check against cold: 14 +0 = 14", "7 +2 = 9, DC 10, fails.")
                .leaves("Drifter", "up 41/45, fatigued; cold")
                .play("set Drifter --survival 3\nend Drifter cold\nexpose Drifter cold --temp 30F", 12, 4)
                .says("12 +3 = 15", "4 +2 +4 Survival = 10");
    }

    @Test
    void harmToAScoreMovesSavesButNeverHitPointsOrResistance() {
        table.play("set Drifter --endurance 5 --fort 4\ndamage Drifter 4 --ability con")
                .says(
                        "4 Con damage, Con 6 of 10.",
                        "Ruling: a percentile",
                        "Ruling: a change",
                        "never their hit points")
                .leaves("Drifter", "up 45/45, Con 6")
                .play("save Drifter fort 10\nexpose Drifter large-radscorpion", 8)
                .says("8 +2 = 10", "resistance 5 x 4 = 20");
    }

    @Test
    void scoresHealAPointANightAndTwoInBed() {
        table.play("damage Drifter 5 --ability str\nset Drifter --dex-drain 1\nadvance 1d")
                .leaves("Drifter", "up 45/45, Str 6, Dex 9 (1 drained)")
                .play("rest Drifter bed\nadvance 1d")
                .leaves("Drifter", "up 45/45, Str 8, Dex 9 (1 drained)");
    }

    @Test
    void conZeroIsDownAndAnyOtherZeroHelpless() {
        table.play("damage Drifter 9 --ability con")
                .says("Down.", "Ruling: a percentile character is down at Con 0")
                .leaves("Drifter", "down 45/45, Con 0")
                .play("heal Drifter 5\nset Drifter --status down")
                .leaves("Drifter", "down 45/45, Con 0")
                .play("advance 1d")
                .leaves("Drifter", "up 45/45, Con 1")
                .play("damage Drifter 1 --ability con\nset Drifter --status up")
                .leaves("Drifter", "up 45/45, Con 1")
                .play("damage Drifter 10 --ability wis")
                .leaves("Drifter", "up 45/45, Con 1, Wis 0, helpless");
    }

    @Test
    void aLowerEnduranceLeavesNoMoreHarmThanThereIsCon() {
        table.play("set Drifter --endurance 5\ndamage Drifter 7 --ability con\nset Drifter --endurance 2")
                .leaves("Drifter", "down 45/45, Con 0")
                .play("set Drifter --endurance 3")
                .leaves("Drifter", "up 45/45, Con 2");
    }

    @Test
    void buffoutRaisesConAndFortitudeAloneAndItsEndMayBringThemDown() {
        table.play("use Drifter buffout", 20)
                .says("Con 8, hit points 45 of 45", "counts as having Con 4")
                .play("save Drifter fort 10\nexpose Drifter small-radscorpion", 11)
                .says("11 -1 = 10", "resistance 2 x 4 = 8")
                .play("damage Drifter 5 --ability con\nadvance 1h")
                .leaves("Drifter", "down 45/45, Con 0, fatigued");
    }

    @Test
    void onADryTrekTheyThirstAfterADayAndAnHourForEachPointOfCon() {
        table.play("expose Drifter thirst\nadvance 28h")
                .says("Ruling:")
                .leaves("Drifter", "up 45/45; thirst")
                .play("advance 1h", 12, 4)
                .says("12 -3 = 9, DC 10, fails.")
                .leaves("Drifter", "up 41/45, fatigued; thirst");
    }

    @Test
    void theirScoresCannotBeTyped() {
        table.refuses("set Drifter --con 12", "percentile character, and has no --con")
                .play("add Tom --system special --hp 9 --str 5")
                .saysOnly(
                        "Joins: 9 hit points. A percentile character's ability scores are worked out, so those typed are left out.");

        assertThat(table.score("Tom", Ability.STR)).isEqualTo(10);
    }

    @Test
    void withNoEnduranceTheyAreAverage() {
        Table.with("add Tom --system special --hp 9")
                .play("expose Tom small-radscorpion\nsave Tom fort 10", 10)
                .says(
                        "resistance 5 x 4 = 20",
                        "Ruling: with no Endurance given, it counts as 5",
                        "10 +0 = 10",
                        "Con 10");
    }

    @Test
    void aD20CharacterWithNoEnduranceCountsHalfTheSheetsCon() {
        Party.scout()
                .play("damage Scout 6 --ability con\nuse Scout buffout\nexpose Scout small-radscorpion", 20)
                .says("resistance 6 x 4 = 24", "Ruling: with no Endurance given, it counts as 6")
                .play("set Scout --con 17\nexpose Scout small-radscorpion")
                .says("resistance 8 x 4 = 32")
                .play("set Scout --endurance 1\nexpose Scout small-radscorpion")
                .says("resistance 1 x 4 = 4, threshold 20, takes effect.");
    }

    @Test
    void aSavedGameKeepsTheirHarmAndTheRulingsThatWereNamed() {
        Game game = new Game(1);
        List<String> heard = new ArrayList<>();
        game.listen(line -> heard.add(line.text()));
        game.play(Party.DRIFTER + "\ndamage Drifter 1 --ability con");
        assertThat(String.join(" ", heard)).contains("Ruling");

        heard.clear();
        Game loaded = Game.load(game.save());
        loaded.listen(line -> heard.add(line.text()));
        loaded.play("damage Drifter 1 --ability con");
        assertThat(heard).containsExactly("1 Con damage, Con 2 of 4.");
    }

    @Test
    void aHealerWhoIsDownStopsTreating() {
        Table.with("add Bo --hp 9\nadd Medic --system special --hp 9\ntreat Bo --by Medic --skill 9 --ranks 4")
                .play("damage Medic 9")
                .says("Bo  Medic can no longer treat them.");
    }
}
