package peril.games.wasteland;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Party;

class HealingTest {
    private final Table hurt = Party.scout()
            .play(
                    "damage Scout 10\ndamage Scout 3 --ability str\ndamage Scout 1 --ability con\nset Scout --dex-drain 2");

    @Test
    void eachDawnHealsAPointPerLevelAndOneOfEachDamagedAbilityButNoDrain() {
        hurt.play("advance 21h59min59s")
                .saysOnly()
                .play("advance 1s")
                .saysOnly(
                        "Dawn. Heals 3 hit points, now 15 of 22. Heals 1 Str, Str 8 of 10. Heals 1 Con, Con 13 of 13.")
                .play("advance 3d")
                .leaves("Scout", "up 22/22, Dex 8 (2 drained)")
                .play("advance 9d")
                .saysOnly();
    }

    @Test
    void bedRestHealsTwiceThatByTheRoutineInForceAtDawn() {
        hurt.play("advance 21h\nrest Scout bed\nadvance 1h")
                .says("Keeps to bed from now on.", "Dawn, after bed rest.")
                .leaves("Scout", "up 18/22, Str 9, Dex 8 (2 drained)");
    }

    @Test
    void noRestHealsNothing() {
        hurt.play("rest Scout none\nadvance 1d")
                .saysOnly("Goes without rest from now on.", "Dawn: no rest, so no healing.")
                .play("rest Scout nightly\nadvance 1d")
                .leaves("Scout", "up 15/22, Str 8, Dex 8 (2 drained)");
    }

    @Test
    void abilityDamageHealsWithNoWounds() {
        Party.scout()
                .play("damage Scout 1 --ability int")
                .play("advance 1d")
                .saysOnly("Dawn. Heals 1 Int, Int 10 of 10.");
    }

    @Test
    void theDyingDoNotHeal() {
        Party.scout()
                .play("advance 21h59min57s\ndamage Scout 25")
                .play("advance 3s")
                .saysOnly("Dawn: the dying do not heal.");
    }

    @Test
    void healingThatDoesNothingSaysWhy() {
        Party.scout()
                .play("set Scout --dex-drain 2")
                .play("heal Scout 1d4\nheal Scout 1 --ability str\nheal Scout 1 --ability dex", 3)
                .saysOnly(
                        "Has no wounds, so nothing heals.",
                        "Has no Str damage, so nothing heals.",
                        "Has no Dex damage, and drain does not heal.");
    }
}
