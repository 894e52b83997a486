package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import peril.Game;
import peril.app.Cli;
import peril.games.Games;

/** A game that no main code names gets all that the others have, by being registered. */
@Isolated
class InventedGameTest {
    private static final String VEX = "add Vex --system grit --hp 6 --brawn 12";

    @TempDir
    Path folder;

    private Runnable unregister;

    @BeforeEach
    void register() {
        unregister = Games.register(new Grit());
    }

    @AfterEach
    void unregister() {
        unregister.run();
    }

    @Test
    void itIsPlayedSavedAndLoaded() {
        Game game = new Game(1);
        List<String> log = new ArrayList<>();
        game.play(VEX + "\nexpose Vex electricity --voltage jolt --ungrounded", List.of(6, 6, 1, 2));

        Game loaded = Game.load(game.save());
        loaded.listen(line -> log.add(line.toString()));
        loaded.play("save Vex fort 10\nadvance 1d", List.of(6, 5, 1));

        assertThat(loaded.member("Vex").hp()).isEqualTo(4);
        assertThat(String.join("\n", log))
                .containsSubsequence("12 (6, 5, 1), at most 11", "-1 stress", "fails", "Stress ends");
    }

    @Test
    void itHasExactOdds() {
        Game game = new Game(1);
        game.play(VEX);

        // Of the 216 throws of 3d6, 56 are over 12 and 81 over 11.
        assertThat(game.odds("save Vex fort 10 --fail 3\nsave Vex brawn 10 --fail 3")
                        .anyoneDies())
                .isCloseTo(56.0 / 216 * 81 / 216, within(1e-12));
    }

    @Test
    void aCampaignTakesRealDiceAndUndoes() {
        Path file = folder.resolve("grit.campaign");
        Cli.peril("new", file, "--system", "grit").done();
        at(file, "add Vex --hp 6 --brawn 12");
        at(file, "dice Vex all");

        assertThat(at(file, "save Vex fort 10 --fail 2")).contains("Brawn against danger, 3d6, needs 12 or less");
        at(file, "answer Vex 13");
        assertThat(at(file, "status")).contains("4 of 6", "stress 1");
        assertThat(at(file, "status --json")).contains("\"system\":\"grit\"", "\"values\":{\"stress\":1}");
        at(file, "undo");
        at(file, "answer Vex 12");
        assertThat(at(file, "status")).contains("6 of 6").doesNotContain("stress");
    }

    private static String at(Path file, String line) {
        List<Object> words = new ArrayList<>(List.of("-c", file));
        words.addAll(List.of(line.split(" ", -1)));
        return Cli.peril(words.toArray()).done();
    }

    @Test
    void theWebHasItsFormAndShowsItsTrack() throws IOException {
        try (Served table = new Served(folder, "rule system grit")) {
            assertThat(ok(get(table.gm("ask?verb=add"))))
                    .contains("name=\"--brawn\"")
                    .doesNotContain("--fort");

            ok(Forms.send(table.gm("sheet"), "NAME=Vex & --system=grit & --hp=6 & --brawn=12"));
            table.play("condition Vex \"stress 2\"", "dice Vex all", "save Vex fort 10");

            assertThat(ok(get(table.gm("ask?verb=set&who=Vex")))).contains("name=\"stress\"", "Brawn");
            assertThat(ok(get(table.player("Vex", "sheet"))))
                    .containsIgnoringCase("stress")
                    .contains("3d6");
            assertThat(ok(get(table.gm("table")))).containsIgnoringCase("stress");
            for (String page : List.of("party", "hazards", "odds", "log")) {
                assertThat(ok(get(table.gm(page)))).contains("<main");
            }
        }
    }
}
