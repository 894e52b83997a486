package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rests in a campaign: real dice, the file, and second thoughts. */
class RestingTest extends AtTheTable {
    @BeforeEach
    void liaIsHurt() {
        gm.says("add Lia --system 5e --level 3 --hp 30 --con 14 --hit-die d10\ndamage Lia 25");
    }

    @Test
    void aPlayerSeesWhatEachDieHealedBeforeTheNextIsAskedFor() {
        assertThat(gm.says("dice Lia saves\nrest Lia short\nstatus"))
                .contains("Short rest until 09:00", "Hit Dice 3 of 3 d10", "Lia: Short rest ends, in 1 hour");
        assertThat(gm.says("advance 2h")).contains("Lia: Hit Die");
        assertThat(gm.isRefused("answer Lia 11")).contains("1 to 10");
        assertThat(gm.says("answer Lia 10")).contains("now 17 of 30", "Lia: Hit Die");
        restart();
        assertThat(gm.says("answer Lia 4")).contains("now 23 of 30", "It is now Day 1 10:00");
        assertThat(gm.says("status --json")).contains("\"hitDice\":1");
    }

    @Test
    void diceThatAreSpentAtOnceWaitToo() {
        gm.says("dice Lia all\nrest Lia short --now --dice 2\nanswer Lia 1\nanswer Lia 2");
        assertThat(gm.hp("Lia")).isEqualTo(12);
    }

    @Test
    void theFileKeepsEachInterruptionAndTheNightThatGivesNothing() {
        gm.says("advance to 23:00\ndamage Lia 1\nrest Lia long --for 2h\ndamage Lia 1\nadvance 30min");
        restart();
        assertThat(gm.says("damage Lia 1")).doesNotContain("put back");
        assertThat(gm.says("advance to 02:00")).contains("The long rest ends");
        gm.says("damage Lia 5");
        restart();
        assertThat(gm.says("advance to 12:00")).contains("has rested already");
        assertThat(gm.hp("Lia")).isEqualTo(25);
    }

    @Test
    void strikingTheBlowThatBrokeARestGivesItBack() {
        gm.says("rest Lia short --dice 1\ndamage Lia 1");
        gm.says("advance 1h");
        assertThat(gm.hp("Lia")).isEqualTo(4);
        gm.says("strike 6");
        assertThat(gm.hp("Lia")).isGreaterThan(7);
    }
}
