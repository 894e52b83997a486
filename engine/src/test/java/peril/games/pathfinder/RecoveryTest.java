package peril.games.pathfinder;

import org.junit.jupiter.api.Test;
import peril.Table;

/** Wounded after ten minutes, and the fatigue of staying up. */
class RecoveryTest {
    private final Table table = Table.with("add Kyra --system pf2e --level 3 --hp 38 --con-mod 2");

    @Test
    void woundedEndsAfterTenUnbrokenMinutesAtFullHitPoints() {
        table.play("damage Kyra 38\nheal Kyra 37\nadvance 1h").leaves("Kyra", "up 37/38, wounded 1");
        table.play("heal Kyra 1\nadvance 9min\ndamage Kyra 1\nheal Kyra 1\nadvance 9min")
                .leaves("Kyra", "up 38/38, wounded 1");
        table.play("advance 1min").leaves("Kyra", "up 38/38");
    }

    @Test
    void aCalledRestEasesAndHealsAsANightDoes() {
        table.play("damage Kyra 20\ncondition Kyra doomed 2\ncondition Kyra fatigued\nrest Kyra long\nadvance 8h")
                .leaves("Kyra", "up 24/38, doomed 1");
    }

    @Test
    void whoeverGoesWithoutRestIsFatiguedFromTen() {
        table.play("rest Kyra none\nadvance to 21:59").leaves("Kyra", "up 38/38");
        table.play("advance 1min").says("16 hours without rest", "Fatigued.");
        table.play("advance 1d").leaves("Kyra", "up 38/38, fatigued");
    }

    @Test
    void aRestThatEndedAfterSixSparesThemThatNightAlone() {
        table.play("rest Kyra none\nrest Kyra long --for 1h\nadvance to 21:59\nadvance 1d")
                .leaves("Kyra", "up 38/38");
        table.play("advance 1min").leaves("Kyra", "up 38/38, fatigued");
    }

    @Test
    void aRestThatEndedAtSixDoesNot() {
        table.play("rest Kyra none\nadvance to 22:00\nrest Kyra long\nadvance to 21:59")
                .leaves("Kyra", "up 38/38");
        table.play("advance 1min").leaves("Kyra", "up 38/38, fatigued");
    }

    @Test
    void aSleeperIsNotFatiguedUnlessTheyGiveTheRestUp() {
        table.play("rest Kyra none\nadvance to 20:00\nrest Kyra long\nadvance to 23:00")
                .leaves("Kyra", "up 38/38");
        table.play("rest Kyra --stop").leaves("Kyra", "up 38/38, fatigued");
    }

    @Test
    void decidingAtMidnightToStayUpTiresAtOnce() {
        table.play("advance to 00:00\nrest Kyra none").leaves("Kyra", "up 38/38, fatigued");
    }
}
