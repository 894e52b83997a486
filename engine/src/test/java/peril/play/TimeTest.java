package peril.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.Table.times;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Party;
import peril.units.Clock;

class TimeTest {
    @Test
    void aCampaignStartsOnDayOneAtEightAndARoundIsSixSeconds() {
        Table table = Party.scout().says("Day 1 08:00  Scout");

        assertThat(Clock.say(table.play("advance 3r").world().now())).isEqualTo("Day 1 08:00:18");
    }

    @ParameterizedTest
    @CsvSource({
        "to dawn, Day 2 06:00",
        "to 08:01, Day 1 08:01",
        "to 08:00, Day 2 08:00",
        "TO 24:00, Day 2 00:00",
        "8 hours, Day 1 16:00",
        "1y, Day 366 08:00"
    })
    void advanceGoesForward(String how, String reached) {
        assertThat(Clock.say(Table.with("advance " + how).world().now())).isEqualTo(reached);
    }

    @Test
    void aRepeatingEffectFallsDueAtTheEndOfEachFullInterval() {
        Party.scout()
                .play("expose Scout acid --strength mild --contact spray\nadvance 5s")
                .play("advance 1s", 2)
                .play("advance 11s", 3)
                .play("advance 1s", 1)
                .leaves("Scout", "up 16/22; acid");
    }

    @Test
    void whatFallsDueAtTheLastInstantOfForStillHappens() {
        Party.scout()
                .play("expose Scout acid --strength mild --contact spray --for 2r\nadvance 1min", 2, 3)
                .says("for 2 rounds.", "08:00:12  Scout  3 acid damage", "08:00:12  Scout  No longer exposed to acid.")
                .leaves("Scout", "up 17/22");
    }

    @Test
    void severalCharactersRollSeparatelyInTheOrderTheyWereAdded() {
        Party.of(Party.SCOUT, Party.DOC)
                .play("damage Doc,Scout 1d6", 1, 5)
                .leaves("Scout", "up 21/22")
                .leaves("Doc", "up 9/14");
    }

    @Test
    void atOneInstantEachCharacterPlaysAllTheirHazardsInTheOrderTheyBegan() {
        Party.of(Party.SCOUT, Party.DOC)
                .play("""
                        expose Doc acid --strength mild --contact immersion
                        expose Scout smoke
                        expose Scout acid --strength mild --contact spray
                        expose Doc smoke
                        advance 1r""", 19, 4, 7, 18)
                .saysOnly(
                        "Exposed to acid (mild, immersion).",
                        "Exposed to smoke.",
                        "Exposed to acid (mild, spray).",
                        "Exposed to smoke.",
                        "Con check against smoke: 19 +1 = 20, DC 10, succeeds.",
                        "4 acid damage, 18 of 22 left.",
                        "7 acid damage, 7 of 14 left.",
                        "Con check against smoke: 18 +0 = 18, DC 10, succeeds.");
    }

    @Test
    void hazardsComeFirstThenTheDyingCheckThenDawnThenWhatRunsOut() {
        Party.scout()
                .play("advance 21h59min54s\ndamage Scout 25\nbonus Scout fort 2 --for 1r")
                .play("expose Scout acid --strength mild --contact spray --for 1r")
                .play("advance 1r", 1, 15)
                .saysOnly(
                        "1 acid damage, -4 of 22 left.",
                        "Fortitude against dying: 15 +3 +2 bonus = 20, DC 20, succeeds. Stable.",
                        "Dawn. Heals 3 hit points, now -1 of 22.",
                        "No longer exposed to acid.",
                        "The +2 to fort runs out.");
    }

    @Test
    void harmThatLandsAtDawnIsHealedByThatDawn() {
        Party.scout()
                .play("advance 21h59min54s\nexpose Scout acid --strength mild --contact spray --for 1r\nadvance 1r", 5)
                .leaves("Scout", "up 20/22");
    }

    @Test
    void harmCommandedAtDawnWaitsForTheNext() {
        Party.scout()
                .play("advance to dawn\nexpose Scout fire --for 1s", 2, 5)
                .play("advance 23h59min59s")
                .leaves("Scout", "up 17/22")
                .play("advance 1s")
                .leaves("Scout", "up 20/22");
    }

    @Test
    void exposingAgainKeepsTheClockAndRollsNothing() {
        Party.scout()
                .play("expose Scout cold --temp 20F --for 45min\nadvance 30min", 1, 10)
                .play("expose Scout cold --temp -8F")
                .saysOnly("Exposed to cold (-8F). Already in it, so the clocks run on.")
                .play("advance 30min", 11)
                .says("Day 1 09:00", "= 14, DC 14, succeeds.")
                .leaves("Scout", "up 22/22; cold");
    }

    @Test
    void exposingAgainReturnsOmittedOptionsToTheirDefaultsAndKeepsTheCount() {
        Party.scout()
                .play("expose Scout heat --severity extreme --dc 5\nadvance 10min", 1, 2)
                .says("DC 5")
                .play("expose Scout heat --for 70min\nadvance 2h", 13, 14)
                .says("08:20", "DC 16, succeeds", "09:20", "DC 17, succeeds", "No longer exposed to heat.");
    }

    @Test
    void aCheckIsRolledEvenWhenItsResultIsCertain() {
        Table.with("rule natural-rolls off\nadd Ace --hp 9 --fort 50 --survival 50")
                .play("expose Ace cold --temp 20F", 1, 1)
                .says("Survival check against cold: 1 +50 = 51", "Fortitude against cold: 1 +50 +4 Survival = 55");
    }

    @Test
    void damageAndHealingAreNeverBelowZero() {
        Party.scout()
                .play("damage Scout 5\ndamage Scout 1d4-3\nheal Scout 1d4-3\ndamage Scout 1d4-3 --ability str", 1, 1, 1)
                .says("0 damage (1d4-3: 1), 17 of 22 left.", "Heals 0 hit points (1d4-3: 1)", "0 Str damage")
                .leaves("Scout", "up 17/22");
    }

    @Test
    void deathEndsEveryHazardAndLaterCommandsSkipTheDead() {
        Party.of(Party.SCOUT, Party.DOC)
                .play("expose Scout dysentery --no-save\nexpose Scout smoke\nexpose Scout heat --daily 12:00-14:00")
                .play("damage Scout 32\nadvance 3d")
                .saysOnly("32 damage, -10 of 22 left. Dead.")
                .play("heal Scout 1d6\ndamage all 1d6", 2)
                .saysOnly("Dead, so skipped.", "Dead, so skipped.", "2 damage, 12 of 14 left.")
                .leaves("Scout", "dead -10/22");
    }

    @Test
    void allWithNobodySaysSo() {
        Table.with("object Door --hardness 1 --hp 1")
                .play("damage all 1d6")
                .saysOnly("There is nobody in the party, so nothing happens.");
    }

    @Test
    void aThousandThingsMayRunOnOneCharacterAndNoMore() {
        Table table = Party.of(Party.OX).play("expose Ox ddt\n".repeat(1000), times(1000, 20));

        assertThatThrownBy(() -> table.play("expose Ox ddt", 20)).hasMessageContaining("More than 1,000 hazards");
    }
}
