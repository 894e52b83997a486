package peril.hazard;

import org.junit.jupiter.api.Test;

class DailyAndChanceTest {
    @Test
    void aDailyExposureBeginsAndEndsEachDayUntilEnded() {
        Party.scout()
                .play("expose Scout darkness --daily 20:00-06:00\nadvance 11h59min59s")
                .saysOnly("Darkness each day from 20:00 to 06:00.")
                .play("advance 1s")
                .leaves("Scout", "up 22/22, blinded; darkness")
                .play("advance 1d")
                .says(
                        "Day 2 06:00  Scout  No longer exposed to darkness.",
                        "Day 2 20:00  Scout  Exposed to darkness for 10 hours.")
                .play("end Scout darkness\nadvance 3d")
                .saysOnly("No more daily darkness. No longer exposed to darkness. No longer blinded.");
    }

    @Test
    void withinItsHoursItBeginsAtOnceForWhatIsLeftOfThem() {
        Party.scout().play("expose Scout darkness --daily 08:00-09:00").says("Exposed to darkness for 1 hour.");
        Party.scout().play("expose Scout darkness --daily 22:00-08:30").says("Exposed to darkness for 30 minutes.");
        Party.scout().play("expose Scout darkness --daily 22:00-08:00").leaves("Scout", "up 22/22");
    }

    @Test
    void outsideItsHoursItEndsAnExposureUnderWay() {
        Party.scout()
                .play("expose Scout darkness\nexpose Scout darkness --daily 20:00-06:00")
                .leaves("Scout", "up 22/22")
                .play("end Scout darkness")
                .saysOnly("No more daily darkness.");
    }

    @Test
    void aPlainExposureOrNewHoursReplaceTheRoutine() {
        Party.scout()
                .play("expose Scout darkness --daily 20:00-06:00\nexpose Scout darkness --daily 10:00-11:00")
                .play("advance 1d")
                .saysOnly(
                        "Exposed to darkness for 1 hour. Blinded.", "No longer exposed to darkness. No longer blinded.")
                .play("expose Scout darkness --for 1h\nadvance 1h")
                .play("advance 2d")
                .saysOnly();
    }

    @Test
    void oneHazardsRoutineOutlivesAnothersEndAndASplashOfTheSameAcid() {
        Party.scout()
                .play("expose Scout acid --strength mild --daily 10:00-10:01\nend Scout cold")
                .play("expose Scout acid --strength mild", 1)
                .play("advance 2h")
                .leaves("Scout", "up 21/22; acid");
    }

    @Test
    void forCutsTheRoutineShort() {
        Party.scout()
                .play("expose Scout darkness --daily 20:00-06:00 --for 38h\nadvance 9d")
                .says(
                        "until Day 2 22:00.",
                        "Day 2 20:00  Scout  Exposed to darkness for 2 hours.",
                        "Day 2 22:00  Scout  No more daily darkness.")
                .leaves("Scout", "up 22/22")
                .play("expose Scout darkness --daily 23:00-06:00 --for 15h\nadvance 2d")
                .saysOnly("Darkness each day from 23:00 to 06:00, until Day 10 23:00.", "No more daily darkness.");
    }

    @Test
    void itBeginsLastInItsInstantAsIfCommanded() {
        Party.scout()
                .play("damage Scout 5\nbonus Scout fort 9 --for 22h\nexpose Scout cold --temp 20F --daily 06:00-06:30")
                .play("advance 22h", 1, 2, 4)
                .says("Dawn. Heals 3", "runs out.", "Fortitude against cold: 2 +3 = 5")
                .leaves("Scout", "up 16/22, fatigued; cold");
    }

    @Test
    void itBeginsAfterALightHasBurntOutInTheSameInstant() {
        Party.scout()
                .play("light Scout torch\nexpose Scout darkness --daily 09:00-10:00\nadvance 1h")
                .says("burns out.", "Exposed to darkness for 1 hour. Blinded.");
    }

    @Test
    void chanceIsAPercentileRollAtOrUnderAndAMissSkipsTheWound() {
        Party.of(Party.DRIFTER)
                .play("expose Drifter large-radscorpion --wound 1d6 --chance 45%", 46)
                .saysOnly("45% chance of large radscorpion: d% shows 46, a miss.")
                .leaves("Drifter", "up 45/45")
                .play("expose Drifter large-radscorpion --wound 1d6 --chance 45%", 45, 3)
                .says("d% shows 45, a hit.")
                .leaves("Drifter", "up 42/45, pain; large-radscorpion");
    }

    @Test
    void chanceIsRolledEachDayOfARoutine() {
        Party.scout()
                .play("expose Scout darkness\nexpose Scout darkness --daily 07:00-09:00 --chance 50%", 51)
                .leaves("Scout", "up 22/22")
                .play("advance 1d", 50)
                .leaves("Scout", "up 22/22, blinded; darkness")
                .play("advance 1d", 100)
                .leaves("Scout", "up 22/22");
    }

    @Test
    void harmThatBeginsAtDawnComesTooLateForThatDawnsHealing() {
        Party.scout()
                .play("expose Scout fire --daily 06:00-06:30\nadvance to dawn", 1, 4)
                .leaves("Scout", "up 18/22, burning; fire");
    }
}
