package peril.games.thirdedition;

import org.junit.jupiter.api.Test;
import peril.Table;

class AfflictionTest {
    private final Table table = Table.with("add Val --system pf1e --level 3 --hp 22 --con 13 --fort 4");

    @Test
    void sixRoundsAreSixSavesAfterTheOneToAvoidIt() {
        table.play("expose Val dragon-bile", 2, 1).says("1 Str damage");
        table.play("advance 1min", 20, 20, 2, 1, 20, 20, 2, 3).says("Str 5 of 10", "has run its course");
    }

    @Test
    void afterAnOnsetTheFirstSaveCountsAndOnlyAFailureLands() {
        table.play("expose Val arsenic\nadvance 599s", 2).leaves("Val", "up 22/22; arsenic");
        table.play("advance 1h", 2, 1, 2, 1, 2, 1, 2, 1).says("Con 9 of 13", "has run its course");
    }

    @Test
    void withNoFrequencyItLandsOnceWithNoFurtherSave() {
        table.play("expose Val oil-of-taggit\nadvance 1min", 2, 3).says("Unconscious for 3 hours");
    }

    @Test
    void theInitialEffectLandsFirstAndTheSecondaryAfter() {
        table.play("expose Val shadow-essence\nadvance 1min", 2, 2, 2, 19)
                .says("1 Str drain", "2 Str damage", "Recovers");
    }

    @Test
    void aFailureBreaksTheRunOfSuccesses() {
        table.play("expose Val wyvern-poison\nadvance 1min", 2, 1, 19, 2, 1, 19, 19)
                .says("Con 11 of 13", "Recovers");
    }

    @Test
    void aFurtherDoseRaisesTheDcAndAddsHalfTheDurationOnlyIfItIsFailed() {
        table.play("expose Val medium-spider-venom", 2, 1)
                .play("expose Val medium-spider-venom", 12)
                .says("DC 16, succeeds");
        table.play("expose Val medium-spider-venom", 11, 1).says("DC 16, fails", "for 6 saves in all", "Str 8 of 10");
        table.play("advance 1min", 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1).says("Str 2 of 10", "has run its course");
    }

    @Test
    void aFurtherDoseLandsNothingDuringTheOnset() {
        table.play("expose Val arsenic\nexpose Val arsenic", 2, 2)
                .says("DC 15, for 6 saves")
                .leaves("Val", "up 22/22; arsenic");
    }

    @Test
    void itsDamageDoesNotHealByRestWhileItRuns() {
        table.play("expose Val cackle-fever\nadvance 1d", 2, 2, 3)
                .play("advance 1d", 19)
                .says("Wis does not heal");
        table.play("advance 2d", 19).says("Recovers", "Heals 1 Wis");
    }

    @Test
    void aHealerWhoMakesTheDcGivesFour() {
        table.play("add Kira --system pf1e --hp 9 --medicine 5\ntreat Val --by Kira\nexpose Val deathblade", 2, 1);
        table.play("advance 1r", 14, 16).says("14 +5 = 19, DC 20, fails", "16 +4 = 20");
        table.play("advance 1r", 15, 12).says("12 +4 +4 treatment = 20");
    }
}
