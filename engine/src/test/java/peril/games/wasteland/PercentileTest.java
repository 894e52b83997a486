package peril.games.wasteland;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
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

    @ParameterizedTest
    @ValueSource(strings = {"cold --temp 0F", "heat", "electricity --voltage low"})
    void someHazardsNeedFortitude(String hazard) {
        table.refuses("expose Drifter " + hazard, "Drifter has no Fortitude", "set Drifter --fort N");

        assertThat(table.script("set Drifter --fort 2\nexpose Drifter " + hazard)
                        .statements())
                .hasSize(2);
    }

    @Test
    void theyRollSurvivalAtZeroUnlessGivenOne() {
        table.play("set Drifter --fort 2\nexpose Drifter cold --temp 30F", 14, 7, 4)
                .says("Survival check against cold: 14 +0 = 14", "7 +2 = 9, DC 10, fails.")
                .leaves("Drifter", "up 41/45, fatigued; cold")
                .play("set Drifter --survival 3\nend Drifter cold\nexpose Drifter cold --temp 30F", 12, 4)
                .says("12 +3 = 15", "4 +2 +4 Survival = 10");
    }

    @ParameterizedTest
    @CsvSource({
        "anthrax, Con",
        "drowning, Con",
        "acid-fumes --strength potent, Con",
        "acid-fumes --strength mild, Con",
        "thirst, Con",
        "smoke, Con",
        "fire, Reflex",
        "falling --height 20ft, Reflex",
        "ddt, Str",
        "radiation --source area --intensity light, Con"
    })
    void aHazardThatNeedsAStatTheyLackIsRefusedByName(String hazard, String stat) {
        table.refuses("set Drifter --fort 2\nexpose Drifter " + hazard, "Drifter has no " + stat);
    }

    @Test
    void theyHaveNoAbilitiesToHarmOrSet() {
        table.refuses("damage Drifter 1 --ability str", "no Str", "Percentile characters have none")
                .refuses("set Drifter --con 12", "percentile character, and has no --con")
                .refuses("save Drifter will 10", "no Will")
                .play("add \"Old Tom\" --system special --hp 9 --str 5")
                .saysOnly("Joins: 9 hit points. Percentile characters have no ability scores, so those are left out.")
                .refuses("expose \"Old Tom\" heat", "set \"Old Tom\" --fort N");
    }

    @Test
    void allSkipsThemAndSaysSo() {
        table.play(Party.SCOUT)
                .play("expose all anthrax", 20)
                .says("Drifter  Skipped. Drifter has no Con", "Scout  Exposed to anthrax");
        Party.of(Party.DRIFTER)
                .play("expose all fire")
                .saysOnly("Skipped. Drifter has no Reflex, which fire needs. Give one with: set Drifter --reflex N");
    }

    @Test
    void aD20CharacterTakesDosesOnlyOnceGivenEndurance() {
        Party.scout()
                .refuses("expose Scout small-radscorpion", "Scout has no Endurance")
                .play("set Scout --endurance 1\nexpose Scout small-radscorpion")
                .says("resistance 1 x 4 = 4, threshold 5, takes effect.");
    }

    @Test
    void aHealerWhoIsDownStopsTreating() {
        Table.with("add Bo --hp 9\nadd Medic --system special --hp 9\ntreat Bo --by Medic --skill 9 --ranks 4")
                .play("damage Medic 9")
                .says("Bo  Medic can no longer treat them.");
    }
}
