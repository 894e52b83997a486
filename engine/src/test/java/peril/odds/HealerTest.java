package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import org.junit.jupiter.api.Test;
import peril.dice.TooLarge;
import peril.odds.result.Forecast;

/** A healer from the party is the one thing that ties one character's dice to another's. */
class HealerTest {
    private static final String SICK = SCOUT + "add Doc --hp 4 --con 6\nexpose Scout anthrax --no-save\n";
    private static final String TREATED = SICK + "treat Scout --by Doc --skill 9 --ranks 6\n";

    @Test
    void aHealerInNoDangerGivesTheOddsOfStandingCare() {
        double standing = Ask.exact(Ask.untilClear(SICK + "treat Scout --skill 9 --ranks 6"))
                .of("Scout")
                .dead();

        assertThat(Ask.exact(Ask.untilClear(TREATED)).of("Scout").dead()).isCloseTo(standing, within(1e-12));
        assertThat(Ask.exact(Ask.untilClear(SICK)).of("Scout").dead()).isGreaterThan(standing + 0.1);
    }

    @Test
    void aHealerWhoLeavesOrFallsOnlyAfterTheTreatmentIsOverKeepsTheOddsExact() {
        String tenDays = TREATED + "advance 10d\n";
        double treated = Ask.exact(Ask.atTheEnd(tenDays)).of("Scout").dead();

        assertThat(Ask.exact(Ask.atTheEnd(tenDays + "remove Doc")).anyoneDies()).isCloseTo(treated, within(1e-12));
        assertThat(Ask.exact(Ask.atTheEnd(tenDays + "advance 1h\ndamage Doc 2d20"))
                        .of("Scout")
                        .dead())
                .isCloseTo(treated, within(1e-12));
    }

    @Test
    void renamingEitherOfThemChangesNothing() {
        Forecast renamed = Ask.exact(Ask.untilClear(TREATED + "advance 2d\nrename Doc Bones\nrename Scout Doc"));

        assertThat(renamed.of("Doc").dead())
                .isCloseTo(Ask.exact(Ask.untilClear(TREATED)).of("Scout").dead(), within(1e-12));
    }

    @Test
    void aHealerWhoMayFallIsLeftToSimulation() {
        // Half the time Doc dies on the spot, and Scout goes untreated.
        Query query = Ask.untilClear(TREATED + "save Doc fort 9 --fail 30");
        double treated = Ask.exact(Ask.untilClear(TREATED)).of("Scout").dead();
        double untreated = Ask.exact(Ask.untilClear(SICK)).of("Scout").dead();

        assertThatThrownBy(() -> Ask.exact(query))
                .isInstanceOf(TooLarge.class)
                .hasMessageContainingAll("Doc may fall", "simulate");
        Forecast sampled = Ask.sampled(query, 4000, 1, 2);
        assertThat(sampled.of("Scout").dead()).isCloseTo((treated + untreated) / 2, within(0.03));
        assertThat(sampled.anyoneDies()).isCloseTo(0.5 + treated / 2, within(0.03));
        assertThat(Ask.sampled(query, 4000, 1, 1)).isEqualTo(sampled);
    }

    @Test
    void aHealerWhoMaySickenTreatsWorseInTheOddsToo() {
        String poisoned = """
                rule system pf1e
                add Val --hp 30 --con 6 --fort 10
                add Kira --hp 9 --medicine 14
                expose Val deathblade --no-save
                """;
        double well = Ask.exact(Ask.untilClear(poisoned + "treat Val --skill 30"))
                .of("Val")
                .dead();
        double ill = Ask.exact(Ask.untilClear(poisoned + "treat Val --skill 0"))
                .of("Val")
                .dead();
        Query query = Ask.untilClear(
                poisoned + "treat Val --by Kira --skill 30\n" + "save Kira fort 11 --fail \"-30 to heal for 1 hour\"");

        assertThat(ill).isGreaterThan(well + 0.1);
        assertThatThrownBy(() -> Ask.exact(query)).isInstanceOf(TooLarge.class).hasMessageContaining("change in skill");
        assertThat(Ask.sampled(query, 4000, 1, 2).of("Val").dead()).isCloseTo((well + ill) / 2, within(0.03));
    }
}
