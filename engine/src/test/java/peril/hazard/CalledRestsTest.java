package peril.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.dice.SeededDice;
import peril.play.Play;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** A called rest beside the nightly one, in every game. */
class CalledRestsTest {
    private final Table table = Table.with("add Scout --level 3 --hp 40 --con 40\ndamage Scout 20");

    @ParameterizedTest
    @CsvSource({"06:00, 2", "06:01, 1", "20:00, 1", "22:00, 1", "23:00, 1", "05:59, 1"})
    void theNightAddsNothingToARestThatEndsAfterTwo(String begins, int nights) {
        table.play("advance to 06:00");
        int before = table.hp("Scout");
        table.play((begins.equals("06:00") ? "" : "advance to " + begins + "\n") + "rest Scout long");
        table.play(begins.equals("05:59") ? "advance 9h" : "advance to 06:00\nadvance 8h");
        assertThat(table.hp("Scout") - before).isEqualTo(3 * nights);
    }

    @Test
    void theNightAfterThatHealsAgain() {
        table.play("rest Scout long\nadvance to 06:00").says("Dawn: has rested already");
        table.play("advance to 06:00").leaves("Scout", "up 26/40");
    }

    @Test
    void theGmsWordDecidesHowOftenAndHowLong() {
        table.play("rest Scout long --for 1h\nadvance 1h\nrest Scout long --for 1h\nadvance 1h")
                .leaves("Scout", "up 26/40");
    }

    @Test
    void itHealsByTheHabitOfBedAndDespiteTheHabitOfNone() {
        table.play("rest Scout bed\nrest Scout long\nadvance 8h").leaves("Scout", "up 26/40");
        table.play("rest Scout none\nrest Scout long\nadvance 8h").leaves("Scout", "up 29/40");
    }

    @Test
    void oneThatIsGivenUpGivesNothingAndLeavesTheNight() {
        table.play("rest Scout long\nadvance 7h\nrest Scout --stop\nadvance 2h").leaves("Scout", "up 20/40");
        table.play("rest Scout --stop").says("Is in no called rest");
        table.play("advance to 06:00").leaves("Scout", "up 23/40");
    }

    @Test
    void callingAgainBeginsAfresh() {
        table.play("rest Scout long\nadvance 7h\nrest Scout long").says("until 23:00", "is given up");
        table.play("advance 7h").leaves("Scout", "up 20/40");
    }

    @Test
    void onlyFifthEditionIsInterruptedOrHasAShortRest() {
        table.play("rest Scout long\nturns Scout\ndamage Scout 1\nadvance 8h").leaves("Scout", "up 22/40");
        table.refuses("rest Scout short", "has no short rest");
        table.play("add Lia --system 5e --hp 9\nrest all short").says("Skipped", "Lia  Begins a short rest");
    }

    @Test
    void anOrderMayCallOne() {
        table.play("when party at 12:00 then rest them long\nadvance to 20:00").leaves("Scout", "up 23/40");
    }

    @Test
    void aNewClockKeepsTheTimeLeftAndACorrectionKeepsTheNightOff() {
        table.play("rest Scout long\nadvance 6h\nclock --day 5 --time 15:00\nadvance 2h")
                .leaves("Scout", "up 23/40");
        table.play("clock --day 5 --time 20:00\nadvance to 06:00").leaves("Scout", "up 23/40");
        table.play("advance 1h\nrest Scout long\nadvance 8h\nclock --day 9 --time 20:00\nadvance to 06:00")
                .leaves("Scout", "up 29/40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "special", "5e", "pf2e"})
    void aRestEndsProneAndFatigueThatHasNoTime(String game) {
        table.play("add Val --system " + game + " --hp 9\ncondition Val prone\ncondition Val fatigued");
        table.play("advance to 06:00").leaves("Val", "up 9/9");
        table.play("condition Val prone --for 2d\ncondition Val fatigued --for 2d\nrest Val long\nadvance 8h")
                .leaves("Val", "up 9/9, fatigued");
        table.play("rest Val none\ncondition Val prone\nadvance 3d");
        assertThat(table.conditions("Val")).contains("prone");
    }

    @Test
    void aNightThatIsLostGivesNothingAndTheNextOneDoes() {
        Play play = new Play(table.world(), new SeededDice(0), null);
        play.run(new Command.Change((world, announcer) -> world, Rests::loseNight));
        play.run(new Command.Advance(play.now() + Durations.DAY, true));
        World nextDay = play.world();
        play.run(new Command.Advance(play.now() + Durations.DAY, true));
        assertThat(nextDay.creature("Scout").hp()).isEqualTo(20);
        assertThat(play.world().creature("Scout").hp()).isEqualTo(23);
    }
}
