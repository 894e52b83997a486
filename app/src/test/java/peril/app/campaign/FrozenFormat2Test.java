package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files as release 2.0.0 wrote them. In the fight, Amiri is dying and must roll to recover. In the dawn, the town has
 * eaten and mingled, the ridge's weather has been rolled, and Scout must save against it before anyone else eats.
 */
class FrozenFormat2Test {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"format-2-dawn.campaign", "format-2-dawn.json"})
    void aDawnThatWaitsGoesOnFromWhereItStood(String name) throws IOException {
        try (Gm gm = Frozen.thaw(name, folder)) {
            assertThat(gm.clock()).isEqualTo("Day 2 06:00");

            assertThat(gm.says("answer Scout 4"))
                    .contains(
                            "Survival check against cold: 3 +0 = 3",
                            "1 cold damage, 21 of 22 left",
                            "Ridge takes 2 water: 8 left",
                            "Valley takes 1 water: 4 left")
                    .doesNotContain("Town takes", "Meets", "Weather for");
            assertThat(gm.says("status"))
                    .contains(
                            "Day 2 06:30",
                            "food 86",
                            "each contagious member meets 2",
                            "-6 F by day and 74 F by night");
            assertThat(gm.says("dice all auto\nadvance 1d --through\nlog"))
                    .contains("Note: Break camp", "Day 3 06:00  Weather for ridge", "Day 3 06:00  Town takes");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-2-fight.campaign", "format-2-fight.json"})
    void aFightThatWaitsPlaysOn(String name) throws IOException {
        try (Gm gm = Frozen.thaw(name, folder)) {
            assertThat(gm.says("status"))
                    .contains(
                            "Round 1: Amiri's turn",
                            "persistent bleed 1d4, dying 1",
                            "frightened 2",
                            "food 15",
                            "stimpak 2",
                            "53 F by day and 23 F by night",
                            "when Scout hp under 50% then use them stimpak",
                            "Amiri: Recovery check against dying, DC 11");
            assertThat(gm.seenBy("Scout")).doesNotContain("anthrax");

            assertThat(gm.says("answer Amiri 12")).contains("12 +0 = 12, DC 11, succeeds", "Wounded 1");
            assertThat(gm.says("dice all auto\nturn")).contains("Scout's turn");
            assertThat(gm.says("turns --stop\nadvance 3d --through\nlog --who Scout"))
                    .contains("No longer paralyzed", "First symptoms of anthrax");
        }
    }

    @Test
    void storesSheltersAndOrdersPlayOnUnderTheNewRules() throws IOException {
        try (Gm gm = Frozen.thaw("format-2-stores.campaign", folder)) {
            assertThat(gm.says("status")).contains("food 35", "water none", "1  when party", "2  when party");
            gm.says("heal Scout 1");
            assertThat(gm.world().creature("Scout").agenda().hazards())
                    .as("A cold typed after the shelter")
                    .contains("cold");
            assertThat(gm.says("shelter Scout")).contains("No longer exposed to cold");
            assertThat(gm.says("give party water --count 3 --common")).contains("Mule", "Has their share of water");
            assertThat(gm.says("remove Mule")).contains("Leaves in the common store: 35 food", "Order 3 is cancelled");
            assertThat(gm.says("move Doc north")).contains("weather, order 1.", "17.5 food");
            assertThat(gm.says("advance 14h --through")).contains("20:00  Doc  No longer exposed to cold");
        }
    }

    @Test
    void aTurnThatWaitedStartsAgainAndSaysSo() throws IOException {
        try (Gm gm = Frozen.thaw("format-2-fight-d20.campaign", folder)) {
            assertThat(gm.says("status")).contains("Doc: Fortitude against dying", "It starts again");
            assertThat(gm.says("answer Doc 16")).containsSubsequence("It starts again", "Doc  Round 1", "16 +0 = 16");
            assertThat(gm.says("turn\nturn"))
                    .contains("Wire: Damage from large radscorpion")
                    .doesNotContain("starts again");
            assertThat(gm.seenBy("Doc")).doesNotContain("starts again");
        }
    }

    @Test
    void brenBurnsAsHisTurnStartsAgainAndDoesNotSaveTwiceInIt() throws IOException {
        try (Gm gm = Frozen.thaw("format-2-fight-5e.campaign", folder)) {
            assertThat(gm.says("answer Bren 3")).contains("3 fire damage, 27 of 30 left");
            assertThat(gm.says("turn\nstatus Lia")).contains("stunned");
            assertThat(gm.says("turn\nturn")).contains("No longer stunned", "Bren: Damage from fire");
            assertThat(gm.says("answer Bren 1\nturn")).contains("Bren: Con save against crawler mucus");
        }
    }

    @Test
    void amirisRollsForHerBleedingAreKeptForTheEndOfHerTurn() throws IOException {
        try (Gm gm = Frozen.thaw("format-2-fight-pf2e.campaign", folder)) {
            assertThat(gm.says("answer Amiri 16")).contains("Amiri's turn").doesNotContain("bleed", "Time waits");
            gm.says("damage Ogre 5");
            assertThat(gm.says("turn"))
                    .contains("3 persistent bleed damage", "16 +0 = 16, DC 15, succeeds", "Round 2: Kyra's turn")
                    .doesNotContain("venom");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-2-fight.campaign", "format-2-fight.json", "format-2-dawn.campaign"})
    void undoReachesItsFirstCommandAndRedoComesBack(String name) throws IOException {
        try (Gm gm = Frozen.thaw(name, folder)) {
            String present = gm.everything();
            int undone = 0;
            while (gm.tries("undo")) {
                undone++;
            }

            assertThat(gm.world().creatures()).isEmpty();
            gm.says("redo\n".repeat(undone));
            assertThat(gm.everything()).isEqualTo(present);
        }
    }
}
