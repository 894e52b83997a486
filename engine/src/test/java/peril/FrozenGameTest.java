package peril;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game as release 2.0.0 saved it, which every later release must load. Never write it again. */
class FrozenGameTest {
    @Test
    void itsGroupKeepsItsWeatherStoresAndMingling() throws IOException {
        Game game = Game.load(Files.readString(Path.of("src/test/resources/peril/format-2-game.json")));
        List<String> log = new ArrayList<>();
        game.listen(line -> log.add(line.toString()));

        game.play("advance 1d");

        assertThat(String.join("\n", log))
                .containsSubsequence("Weather for party", "Party takes 2 water: 4 left", "Doc  Meets Scout");
    }
}
