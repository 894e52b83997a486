package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.hazard.Party;

class ColdTest {
    @Test
    void theLogGivesTheTimeWhoWhatAndWhy() {
        Table table = Party.of(Party.SCOUT + " --gear cold-gear")
                .play("expose Scout cold --temp -10F\nadvance 1h", 8, 7, 7)
                .play("advance 1h", 6, 3);

        assertThat(table.log())
                .isEqualTo(
                        "Day 1 10:00  Scout  Fortitude against cold: 6 +3 +4 cold gear = 13, DC 14, fails. 3 cold damage, 19 of 22 left. Fatigued.\n");
        assertThat(table.rolled()).containsExactly("1d20", "1d4");
    }

    @ParameterizedTest
    @CsvSource({
        "31.9F, 10",
        "23F, 10",
        "22.1F, 10",
        "22F, 11",
        "12F, 12",
        "0F, 13",
        "-8F, 14",
        "-17F, 14",
        "-18F, 15",
        "-0.1C, 10",
        "-5C, 10",
        "-5.6C, 11",
        "-23°C, 14",
        "-50C, 19",
        "0F --dc 20, 23"
    })
    void theDcRisesForEachFullTenDegreesBelowFreezing(String temperature, int dc) {
        Party.scout().play("expose Scout cold --temp " + temperature, 1, 20).says("= 23, DC " + dc + ",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"32F", "0C", "70F"})
    void atOrAboveFreezingItEnds(String temperature) {
        Party.scout()
                .play("expose Scout cold --temp " + temperature)
                .saysOnly("Exposed to cold (" + temperature + "). No harm: it is not below freezing.")
                .play("expose Scout cold --temp 0F", 1, 1, 2)
                .play("expose Scout cold --temp " + temperature + " --for 1h\nadvance 2h")
                .says("No longer fatigued.")
                .leaves("Scout", "up 20/22");
    }

    @Test
    void survivalIsRolledAgainBeforeTheFirstSaveOfEachFurtherDay() {
        Party.scout()
                .play("expose Scout cold --temp 30F", 9, 3)
                .says("9 +6 = 15, DC 15, succeeds.", "3 +3 +4 Survival = 10, DC 10, succeeds.")
                .play("advance 23h", times(23, 3))
                .play("advance 1h", 8, 7)
                .says("8 +6 = 14, DC 15, fails.", "7 +3 = 10")
                .play("advance 23h", times(23, 7))
                .play("advance 1h", 9, 3)
                .leaves("Scout", "up 22/22; cold");
    }

    @Test
    void theHelplessDoNotRollSurvivalAndGetNoBonusForThatPeriod() {
        Party.scout()
                .play("condition Scout paralyzed --for 1min\nexpose Scout cold --temp 30F", 7)
                .says("Helpless, so no Survival check. Fortitude against cold: 7 +3 = 10")
                .play("advance 23h", times(23, 7))
                .says("Day 2 07:00  Scout  Fortitude against cold: 7 +3 = 10")
                .play("advance 1h", 9, 3);
    }

    @Test
    void fromTheFirstFailureFatigueStaysAndDawnHealsOnlyAbilities() {
        Party.scout()
                .play("advance 21h\ndamage Scout 2 --ability str\nexpose Scout cold --temp 30F", 1, 1, 4)
                .play("advance 1h", 20)
                .says(
                        "Dawn. Worn down and still exposed, so no hit points heal. Heals 1 Str",
                        "Reminder: Dawn healed no hit points.",
                        "heal 3.")
                .leaves("Scout", "up 18/22, Str 9, fatigued; cold")
                .play("end Scout cold\nadvance 1d")
                .leaves("Scout", "up 21/22");
    }

    @Test
    void beforeAnyFailureDawnHealsInTheCold() {
        Party.scout()
                .play("advance 21h\ndamage Scout 5\nexpose Scout cold --temp 30F\nadvance 1h", 1, 20, 20)
                .leaves("Scout", "up 20/22; cold");
    }

    @Test
    void coldThatRunsOutAtDawnStillBlocksThatDawn() {
        Party.scout()
                .play("advance 21h\nexpose Scout cold --temp 30F --for 1h\nadvance 2h", 1, 1, 4, 20)
                .leaves("Scout", "up 18/22");
    }
}
