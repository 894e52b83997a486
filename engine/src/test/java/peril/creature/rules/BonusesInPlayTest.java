package peril.creature.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.creature.Bonus;

class BonusesInPlayTest {
    private static final String VAL = "add Val --system 5e --hp 30 --con-save 2 --wis 14\n";
    private static final String PALADIN = VAL + "add Pal --system 5e --hp 20\nbonus party saves 3 --from Pal";

    @Test
    void diceAreRolledJustBeforeEachRollThatTheyHelp() {
        Table.with(VAL + "bonus Val saves 1d4 --name bless\nbonus Val con-save -1d4")
                .play("save Val con 15", 3, 1, 11)
                .says("11 +2 +3 bless (1d4) -1 (1d4) = 15, DC 15, succeeds.")
                .play("save Val dex 15", 4, 10)
                .says("10 +0 +4 bless (1d4) = 14")
                .play("check Val survival 10", 9)
                .says("9 +2 = 11")
                .play("bonus Val con-save -1d4 --remove")
                .says("Loses -1d4 to con-save.");
    }

    @Test
    void ofOneTypeTheBetterRollCounts() {
        Table.with("add Scout --hp 20\nbonus Scout fort 2 --type morale\nbonus Scout fort 1d4 --type morale")
                .play("save Scout fort 15", 1, 10)
                .says("= 12")
                .play("save Scout fort 15", 4, 10)
                .says("= 14");
    }

    @Test
    void onceIsSpentByTheFirstRollThatItHelps() {
        Table.with(VAL + "bonus Val saves 1d6 --once\nbonus Val con-save advantage --once")
                .play("check Val survival 10", 9)
                .play("save Val con 15", 5, 3, 12)
                .says("12 (3, 12, advantage) +2 +5 (1d6) = 19")
                .play("save Val con 15", 12)
                .says("12 +2 = 14");
    }

    @Test
    void onceHelpsOnlyOneOfTwoSavesInAStep() {
        Table.with("add Scout --hp 20\nbonus Scout fort 5 --once")
                .play("save Scout fort 15 --fail 1 Con*", 5, 12)
                .says("5 +0 +5 bonus = 10", "12 -1 = 11");
    }

    @Test
    void whatASecretRollSpendsHelpsNoLaterRoll() {
        Table table = Table.with(VAL + "bonus Val saves 4 --once")
                .play("expose Val sewer-plague", 19)
                .shows();
        assertThat(table.world()
                        .scene()
                        .modifiers(table.world().creature("Val"))
                        .bonuses())
                .singleElement()
                .matches(Bonus::isSpent);
        table.play("save Val con 15", 12).says("12 +2 = 14");
        assertThat(table.world().creature("Val").agenda().entries()).isEmpty();
    }

    @Test
    void anAuraCountsWhileItsGiverIsUpAbleAndPresent() {
        Table.with(PALADIN)
                .play("save Val con 15", 10)
                .says("+3 Pal's aura = 15")
                .play("condition Pal stunned --for 1min")
                .says("The +3 to saves (Pal's aura) stops counting.")
                .play("save Val con 15", 10)
                .says("10 +2 = 12")
                .play("advance 1min\nsave Val con 15", 10)
                .says("counts again", "= 15")
                .play("move Pal scouts\nsave party,scouts con 15", 10, 10)
                .says("10 +2 = 12", "10 +0 +3 Pal's aura = 13")
                .play("move Val scouts\nsave Val con 15", 10)
                .says("= 15")
                .play("remove Pal\nsave Val con 15", 10)
                .says("10 +2 = 12");
    }

    @Test
    void theFallenHaveNoAuraForTheirOwnDeathSaves() {
        for (String who : List.of("party", "Pal")) {
            Table.with(VAL + "add Pal --system 5e --hp 20\nbonus " + who + " saves 3 --from Pal\ndamage Pal 20")
                    .play("advance 1r", 8)
                    .says("8 +0 = 8");
        }
    }

    @Test
    void anAuraGivenAgainIsRenewedAndADormantOneCanBeRemoved() {
        Table.with(PALADIN)
                .play("bonus party saves 4 --from Pal\nsave Val con 15", 10)
                .says("10 +2 +4 Pal's aura = 16")
                .play("condition Pal stunned\nbonus Val saves --from Pal --remove\ncondition Pal stunned --remove")
                .play("save Val con 15", 10)
                .says("10 +2 = 12");
    }

    @Test
    void whatNoRollCouldUseIsRefused() {
        Table.with("add Scout --hp 20\nobject Door --hardness 5 --hp 10")
                .refuses("bonus Scout poison-resistance 1d4", "not rolled")
                .refuses("bonus Scout poison-resistance 5 --once", "not rolled")
                .refuses("bonus Scout fort 500d6", "1,000")
                .refuses("bonus Scout fort 1 --from Scoot", "Scout")
                .refuses("bonus Scout fort 1 --from Door", "is an object");
    }
}
