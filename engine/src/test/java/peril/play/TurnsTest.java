package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.units.Clock;

class TurnsTest {
    private final Table table = Table.with(
            "add Wire --hp 30 --endurance 1\nadd Doc --hp 9\nadd Scorpion --hp 20 --group nest\nadd Kid --hp 5");

    private String clock() {
        return Clock.say(table.world().now());
    }

    @Test
    void afterTheLastTurnARoundPasses() {
        table.play("turns Doc,Wire,Scorpion\nturn\nturn").says("Doc  Round 1", "Wire  Round 1", "Scorpion  Round 1");
        assertThat(clock()).isEqualTo("Day 1 08:00");
        table.play("turn").says("Day 1 08:00:06  Doc  Round 2");
    }

    @Test
    void whatFallsDueIsPlayedAsItsOwnersTurnBeginsAndThoseNotNamedGoLast() {
        table.play("damage Doc 10\ndamage Kid 6\nturns Wire,Doc")
                .play("turn", 2)
                .says("Doc  ")
                .leaves("Doc", "dying -2/9, unconscious, helpless")
                .play("turn", 2)
                .leaves("Kid", "dying -2/5, unconscious, helpless");
    }

    @Test
    void docsAntidoteBeatsTheVenomInWire() {
        table.play("turns Doc,Wire,Scorpion\nturn\nturn\nexpose Wire large-radscorpion")
                .play("turn\nantidote Wire large-radscorpion\nturn\nturns --stop");
        assertThat(table.hp("Wire")).isEqualTo(30);
    }

    @Test
    void stoppingOrAnAdvancePlaysTheRestOfTheRoundAndEndsIt() {
        table.play("damage Kid 6\nturns Doc,Kid").play("turns --stop", 2).refuses("turn", "no fight");
        assertThat(clock()).isEqualTo("Day 1 08:00:06");
        table.play("turns Doc,Kid").play("advance 2r", 2, 2).refuses("turn", "no fight");
        assertThat(table.hp("Kid")).isEqualTo(-4);
    }
}
