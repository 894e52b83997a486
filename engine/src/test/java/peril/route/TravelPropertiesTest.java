package peril.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Game;
import peril.GroupState;
import peril.Table;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.World;

class TravelPropertiesTest {
    private static Game heard(Game game, List<String> log) {
        game.listen(line -> log.add(line.toString()));
        return game;
    }

    @Test
    void cuttingAnAdvanceAndSavingOnTheWayChangeNothing() {
        for (int seed = 0; seed < 30; seed++) {
            RandomTreks treks = new RandomTreks(seed);
            List<String> wholeLog = new ArrayList<>();
            List<String> cutLog = new ArrayList<>();
            Game whole = heard(new Game(seed), wholeLog);
            Game cut = heard(new Game(seed), cutLog);
            String lines = treks.settingOut();
            for (int i = 0; i < 6; i++) {
                long first = treks.seconds();
                long second = treks.seconds();
                whole.play(lines + "\nadvance " + (first + second) + "s");
                cut.play(lines + "\nadvance " + first + "s");
                cut = heard(Game.load(cut.save()), cutLog);
                cut.play("advance " + second + "s");
                lines = treks.event();
            }
            assertThat(cutLog).as("seed %d", seed).containsExactlyElementsOf(wholeLog);
            assertThat(cut.groups()).isEqualTo(whole.groups());
            assertThat(cut.party()).isEqualTo(whole.party());
        }
    }

    @Test
    void whereNoDieIsRolledTheyArriveWhenTheItinerarySays() {
        int arrivals = 0;
        for (int seed = 0; seed < 150; seed++) {
            RandomTreks treks = new RandomTreks(seed);
            String lines = treks.party() + treks.leg() + " --road\n" + treks.leg() + " --road\n" + treks.halt() + "\n"
                    + treks.march(8) + "\nadvance " + treks.seconds() % (4 * Durations.HOUR) + "1s";
            Table table = Table.with(lines);
            World before = table.world();
            long expected = before.itinerary(before.journey().group("party")).arrival();
            if (expected != Clock.NEVER) {
                assertThat(Clock.say(table.play("advance to arrival").world().now()))
                        .as(lines)
                        .isEqualTo(Clock.say(expected));
                arrivals++;
            }
        }
        assertThat(arrivals).isGreaterThan(100);
    }

    @Test
    void theLibraryTellsHowFarAGroupHasCome() {
        Game game = new Game(1);
        game.play("add Scout --hp 9\nroute party 30mi plains --road --to Ford\nmarch party");
        game.advance(Duration.ofMinutes(90));
        assertThat(game.groups().get(0).route()).contains(new GroupState.Route(4.5, 25.5, false, true, "Ford"));

        game.play("advance to arrival");
        assertThat(game.groups().get(0).route()).contains(new GroupState.Route(30, 0, true, false, ""));
    }
}
