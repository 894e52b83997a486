package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.journey.Sheltered;

/** Camps and common stores in a campaign: real dice, stops, corrections and JSON. */
class GroupsAndStoresTest {
    @TempDir
    Path folder;

    private Gm pair() {
        Gm gm = Gm.in(folder, 1);
        gm.says("add Scout --hp 40\nadd Doc --hp 40");
        return gm;
    }

    @Test
    void leavingACampWaitsForThePlayersRollAndCanBeUndone() {
        try (Gm gm = pair()) {
            gm.says(
                    "shelter party\nadd Elm --hp 9 --group out\nshelter Elm\nweather all --day 0F --night 0F\ndice Scout all");
            assertThat(gm.says("move Scout out")).contains("Scout: Survival");
            assertThat(gm.says("answer Scout 20\nanswer Scout 20")).contains("Leaves the shelter", "Exposed to cold");
            assertThat(Sheltered.on(gm.world().creature("Scout").agenda())).isEmpty();
            gm.says("undo\nundo\nundo");
            assertThat(Sheltered.on(gm.world().creature("Scout").agenda())).hasSize(1);
        }
    }

    @Test
    void breakingCampWaitsForOneAndIsBrokenForAll() {
        try (Gm gm = pair()) {
            gm.says("shelter party\nweather party --day 0F --night 0F\ndice Scout all");
            gm.says("shelter party --stop\nanswer Scout 20\nanswer Scout 20\nadd Kid --hp 9");
            assertThat(gm.world().creatures())
                    .allMatch(each -> each.agenda().hazards().contains("cold"));
        }
    }

    @Test
    void timeStopsWhenSharesAreFirstCutAndAgainWhenSomeoneGoesWithout() {
        try (Gm gm = pair()) {
            gm.says("give party water --count 3.5 --common");
            assertThat(gm.says("advance 9d")).contains("Party is short of water");
            assertThat(gm.clock()).isEqualTo("Day 3 06:00");
            assertThat(gm.says("continue")).contains("Party is out of water");
            assertThat(gm.clock()).isEqualTo("Day 4 06:00");
        }
    }

    @Test
    void anAmendedStoreIsSharedAfresh() {
        try (Gm gm = pair()) {
            gm.says(
                    "give party water --count 10 --common\nmove Doc ahead\namend 3 give party water --count 30 --common");
            assertThat(gm.world().journey().stores().total("ahead", "water")).isEqualTo(15);
            assertThat(gm.says("status --json"))
                    .contains("{\"bearer\":null,\"group\":\"ahead\",\"thing\":\"water\",\"count\":15}");
            assertThat(gm.seenBy("Scout")).doesNotContain("ahead");
        }
    }

    @Test
    void whatLiesWhereNobodyIsCanBeSeenAndFetched() {
        try (Gm gm = pair()) {
            gm.says("add Mule --hp 19 --group ford\ngive Mule water --count 6\nremove Mule");
            assertThat(gm.says("status")).contains("Left behind in ford: water 6");
            assertThat(gm.seenBy("Scout")).doesNotContain("ford");
            assertThat(gm.says("hand ford water --count all --to party\nstatus"))
                    .doesNotContain("Left behind");
            assertThat(gm.says("hand party water --to party")).contains("carries no water outside its common store");
        }
    }
}
