package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import peril.RandomParty;
import peril.creature.stats.Status;
import peril.odds.result.CreatureOdds;

class ActionOddsTest {
    private static final String LIA = "add Lia --system 5e --hp 8 --str 5\n";

    private static CreatureOdds odds(String lines, boolean untilClear) {
        return Ask.exact(new Query(RandomParty.parse(LIA + lines), untilClear, false))
                .members()
                .get(0);
    }

    @Test
    void aScoreThatNoOtherRuleReadsStillKills() {
        // Two d4 come to 5 or more in 10 ways of 16.
        assertThat(odds("damage Lia \"1d4 Str\"\ndamage Lia \"1d4 Str\"", false).dead())
                .isCloseTo(10 / 16.0, within(1e-12));
    }

    @Test
    void aCurseOfThreeOrFourEachTimeKillsByTheSecondOnlyOnTwoFours() {
        assertThat(odds("expose Lia curse\nadvance 12h", false).dead()).isCloseTo(0.25, within(1e-12));
        assertThat(odds("expose Lia curse", true).dead()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aNetThatOnlyWaitsForAnEscapeIsNoReasonToRefuseTheOdds() {
        assertThat(odds("expose Lia falling-net", true).chance(Status.UP)).isCloseTo(1, within(1e-12));
    }

    @Test
    void aFireBesideItsSavesFellsThoseWhoFailThreeRunning() {
        // The first save and two more, each failed 14 times in 20, bring 9 damage.
        assertThat(odds("expose Lia sear\nadvance 3r", false).chance(Status.UP))
                .isCloseTo(1 - Math.pow(0.7, 3), within(1e-12));
    }
}
