package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Table.times;

import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.Handicap;
import peril.creature.Modifiers;
import peril.hazard.Party;

class DosedPoisonTest {
    private static final String STING = "expose Drifter large-radscorpion\n";

    /** Resistance 8. */
    private final Table table = Party.of(Party.DRIFTER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            large | 1 | 10 | 1d3   | 4  | pain          | 2  | 0
            large | 2 | 20 | 2d3+2 | 6  | strong-pain   | 5  | 0
            large | 3 | 30 | 3d3+2 | 8  | horrible-pain | 12 | 0
            large | 4 | 40 | 5d3   | 10 | hellish-pain  | 25 | 1
            small | 1 | 5  | 1d3   | 1  |               | 0  | 0
            small | 2 | 10 | 2d3   | 2  |               | 2  | 0
            small | 3 | 20 | 2d3   | 4  |               | 8  | 0
            small | 4 | 30 | 3d3+3 | 6  |               | 13 | 0
            """)
    void theTableOfDoses(
            String size, int dose, int threshold, String damage, int rounds, String pain, int skills, int stats) {
        String stings = ("expose Drifter " + size + "-radscorpion\n").repeat(dose);
        Party.of(Party.DRIFTER)
                .play("bonus Drifter poison-resistance " + (threshold - 8) + "\n" + stings + "advance 10min")
                .says("= " + threshold + ", threshold " + threshold + ", resisted.");

        table.play("bonus Drifter poison-resistance " + (threshold - 9) + "\n" + stings + "advance 5s");
        assertThat(table.conditions("Drifter"))
                .isEqualTo(Stream.ofNullable(pain).toList());
        assertThat(modifiers().handicap()).isEqualTo(new Handicap(skills, stats));

        table.play("advance " + (rounds * 6 - 5) + "s", times(rounds * (damage.charAt(0) - '0'), 1));
        assertThat(table.rolled()).isEqualTo(Collections.nCopies(rounds, damage));
        assertThat(modifiers()).isEqualTo(Modifiers.NONE);
        table.play("advance 10min");
    }

    private Modifiers modifiers() {
        return table.world().scene().modifiers(table.world().creature("Drifter"));
    }

    @Test
    void theLogShowsTheResistanceEachRoundAndThePain() {
        table.play("bonus Drifter poison-resistance 1 --name ghoul")
                .play("expose Drifter large-radscorpion --wound 1d6+1\nadvance 1r", 4, 2)
                .saysOnly(
                        "Exposed to large radscorpion (wound 1d6+1). 5 damage (1d6+1: 4), 40 of 45 left. Dose 1: resistance 2 x 4 +1 ghoul = 9, threshold 10, takes effect. Pain. Skills -2.",
                        "Large radscorpion, dose 1, round 1 of 4. 2 damage, 38 of 45 left.")
                .play("advance 3r", 1, 1, 1)
                .says("round 4 of 4. 1 damage, 35 of 45 left. Pain ends. No more handicap.");
    }

    @Test
    void theFifthDoseDoesNothingButItsWoundAndIsNotCounted() {
        table.play(STING.repeat(4))
                .says("Skills -25, stat tests -1.")
                .play("antidote Drifter large-radscorpion\nadvance 59min\nexpose Drifter large-radscorpion --wound 3")
                .says("3 damage", "Has had 4 doses already, so another does nothing.")
                .play("advance 59s")
                .leaves("Drifter", "up 42/45; large-radscorpion")
                .play("advance 1s")
                .saysOnly("Clear of large radscorpion.")
                .play(STING)
                .says("Dose 1:");
    }

    @Test
    void aDoseThatTakesEffectReplacesTheEarlierOneAndStartsItsOwnRounds() {
        table.play(STING + "advance 9s", 1)
                .play(STING + "advance 5s")
                .leaves("Drifter", "up 44/45, strong-pain; large-radscorpion")
                .play("advance 10min", times(12, 1))
                .says("08:00:15", "dose 2, round 1 of 6")
                .leaves("Drifter", "up 20/45; large-radscorpion");
    }

    @Test
    void aResistedDoseIsCountedAndLeavesTheEarlierOneAtWork() {
        table.play(STING + "advance 1r\nbonus Drifter poison-resistance 12\n" + STING + "advance 3r", 1, 1, 1, 1)
                .says("threshold 20, resisted.", "dose 1, round 4 of 4")
                .play(STING)
                .says("Dose 3:", "takes effect.");
    }

    @Test
    void eachCountedDoseRestartsTheHour() {
        table.play("set Drifter --endurance 10\n" + STING + "advance 59min\n" + STING + "advance 59min59s")
                .leaves("Drifter", "up 45/45; large-radscorpion")
                .play("advance 1s")
                .leaves("Drifter", "up 45/45");
    }

    @Test
    void eachPoisonKeepsItsOwnCountAndTheWorstHandicapApplies() {
        table.play(STING.repeat(2) + "expose Drifter small-radscorpion\n".repeat(3))
                .says("Skills -5.", "Dose 1: resistance 2 x 4 = 8, threshold 5, resisted.", "Skills -8.")
                .play("antidote Drifter small-radscorpion")
                .says("Skills -5.");
    }

    @Test
    void anAntidoteKeepsTheCountAndEndClearsIt() {
        table.play(STING)
                .play("antidote Drifter large-radscorpion\nadvance 1min\nantidote Drifter large-radscorpion")
                .saysOnly(
                        "The antidote works against large radscorpion; the doses still count. Pain ends. No more handicap.",
                        "No dose is at work, so the antidote does nothing.")
                .play(STING + "end Drifter large-radscorpion\nadvance 1min")
                .says("Dose 2:")
                .leaves("Drifter", "up 45/45")
                .play(STING)
                .says("Dose 1:");
    }

    @Test
    void aStingThatKillsLeavesNoDose() {
        Party.of(Party.SCOUT + " --endurance 1")
                .play("expose Scout large-radscorpion --wound 40")
                .saysOnly("Exposed to large radscorpion (wound 40). 40 damage, -18 of 22 left. Dead.");
    }

    @Test
    void afterTheMassiveDamageSaveTheDoseIsStillNamed() {
        Party.of(Party.SCOUT + " --endurance 1")
                .play("expose Scout large-radscorpion --wound 14\nadvance 1r", 20, 1)
                .says("massive damage", "Dose 1", "Large radscorpion, dose 1");
    }

    @ParameterizedTest
    @CsvSource({
        "large, 1, ''",
        "large, 2, ' -1 handicap'",
        "large, 3, ' -2 handicap'",
        "large, 4, ' -5 handicap'",
        "small, 3, ' -1 handicap'"
    })
    void eachFullFivePointsOfSkillHandicapIsMinusOneOnChecksAndNothingOnSaves(String size, int doses, String penalty) {
        Party.of(Party.SCOUT + " --endurance 1")
                .play(("expose Scout " + size + "-radscorpion\n").repeat(doses) + "expose Scout cold --temp 30F", 2, 10)
                .says("Survival check against cold: 2 +6" + penalty + " =", "Fortitude against cold: 10 +3 =");
    }

    @Test
    void aHouseRuleChangesHowLongLaterDosesCount() {
        table.play("set Drifter --endurance 10\n" + STING
                        + "rule doses-clear 2 hours\nexpose Drifter small-radscorpion\nadvance 1d")
                .says("doses-clear is 2 hours.", "09:00  Drifter  Clear of large", "10:00  Drifter  Clear of small");
    }

    @Test
    void theCountDoesNotClearWhileRoundsRemain() {
        table.play("rule doses-clear 1r\n" + STING + "advance 2r", 1, 1)
                .leaves("Drifter", "up 43/45, pain; large-radscorpion")
                .play(STING + "advance 6r", times(12, 1))
                .says("Dose 2:")
                .leaves("Drifter", "up 19/45");
    }

    @Test
    void aHouseRuleRollsTheDamageOnceAndThePainLastsAsBefore() {
        table.play("rule venom-every-round off\n" + STING + "advance 1r", 3)
                .play("advance 17s")
                .leaves("Drifter", "up 42/45, pain; large-radscorpion")
                .play("advance 1s")
                .leaves("Drifter", "up 42/45; large-radscorpion");
    }
}
