package peril;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's saved games, supplied dice and sweeps. */
class SavingAndDiceTest {
    private final Game game = new Game(7);

    @BeforeEach
    void addScout() {
        game.add("Scout", Map.of("hp", 30, "con", 13, "fort", 3));
    }

    private static List<String> log(Game game, String lines) {
        List<String> log = new ArrayList<>();
        game.listen(line -> log.add(line.toString()));
        game.play(lines);
        return log;
    }

    @Test
    void aLoadedGamePlaysOnAsTheSavedOneDoes() {
        game.addPack(
                "pack: valley\nhazards:\n  rot: {kind: disease, dc: 15, incubation: 1 day, initial: 1 Con, secondary: 1 Str}");
        game.play("""
        add Tom --hp 5
        remove Tom
        rename Scout Ranger
        rule massive-damage off
        light Ranger torch
        expose Ranger rot --no-save
        expose Ranger cold --temp 0F --daily 20:00-23:00
        advance 30min
        """);
        Game loaded = Game.load(game.save());
        assertThat(loaded.save()).isEqualTo(game.save());
        assertThat(log(loaded, "advance 4d"))
                .anyMatch(line -> line.contains("First symptoms of rot"))
                .isEqualTo(log(game, "advance 4d"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (?s).*      | {}            | not a saved game
        (?s).*      | add Scout     | damaged
        (?s).{40}$  | ''            | cut short
        "format":3  | "format":99   | A newer Peril
        "fort":3    | "grit":3      | grit
        "id":"scout"| "x":1         | is missing
        """)
    void anUnfitTextIsRefusedWithItsCause(String find, String replacement, String why) {
        String text = game.save().replaceFirst(find, replacement);
        assertThatThrownBy(() -> Game.load(text))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(why);
    }

    @Test
    void aRollerIsAskedOnceForEachRollAndMayLeaveSomeToTheSeed() {
        Game seeded = game.copy();
        List<RollRequest> asked = new ArrayList<>();
        game.rollWith(request -> {
            asked.add(request);
            return request.dice().equals("1d20") ? OptionalInt.of(1) : OptionalInt.empty();
        });
        assertThat(log(game, "save Scout fort 10 --fail 3d6"))
                .singleElement()
                .asString()
                .contains("natural 1");
        assertThat(asked).extracting(RollRequest::dice).containsExactly("1d20", "3d6");
        seeded.play("damage Scout 3d6");
        assertThat(game.member("Scout").hp())
                .isEqualTo(seeded.member("Scout").hp())
                .isLessThan(30);
    }

    @Test
    void aRollerIsToldWhichRollsAreSecret() {
        List<RollRequest> asked = new ArrayList<>();
        game.rollWith(request -> {
            asked.add(request);
            return OptionalInt.of(20);
        });
        game.play("expose Scout anthrax");
        assertThat(asked).containsExactly(new RollRequest("Scout", "Fortitude against anthrax", "1d20", true));
    }

    @Test
    void impossibleOrSpareDiceChangeNothing() {
        String before = game.save();
        assertThatThrownBy(() -> game.play("damage Scout 1d6", List.of(3, 4))).isInstanceOf(RefusedException.class);
        game.rollWith(request -> OptionalInt.of(13));
        assertThatThrownBy(() -> game.play("damage Scout 2d6"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("cannot show 13");
        assertThat(game.save()).isEqualTo(before);
        game.play("damage Scout 2d6", List.of(3, 4));
        assertThat(game.member("Scout").hp()).isEqualTo(23);
    }

    @Test
    void aSweepGivesTheOddsOfEachCombination() {
        String whatIf = "set Scout --fort {fort}\nsave Scout fort {dc} --fail death";
        List<SweepCell> cells = game.sweep(whatIf, List.of("fort=0..1", "dc=11,16"), "dead", "Scout");
        assertThat(cells.get(1).values()).isEqualTo(Map.of("fort", "0", "dc", "16"));
        assertThat(cells.stream().mapToDouble(SweepCell::figure).toArray())
                .containsExactly(new double[] {0.5, 0.75, 0.45, 0.7}, within(1e-9));
        assertThat(game.sweepUntilClear("expose Scout {hazard}", List.of("hazard=anthrax"), "dead", "")
                        .get(0)
                        .figure())
                .isPositive()
                .isCloseTo(game.oddsUntilClear("expose Scout anthrax").anyoneDies(), within(1e-9));
    }
}
