package peril.app.web.commands;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import peril.app.campaign.Request;
import peril.creature.GameSystem;
import peril.script.syntax.Words;

/** A game's example party: a script in its folder that is named for the game, and whose first line is a comment that describes it. */
public record Example(GameSystem game, String script) {

    public static Optional<Example> of(GameSystem game) {
        return named(game, game.id());
    }

    /** Its example of a route, with stores and weather. */
    public static Optional<Example> journey(GameSystem game) {
        return named(game, game.id() + "-journey");
    }

    private static Optional<Example> named(GameSystem game, String name) {
        return Optional.ofNullable(game.getClass().getResource(name + ".peril"))
                .map(file -> new Example(game, new String(read(file), StandardCharsets.UTF_8)));
    }

    public String description() {
        return script.lines().findFirst().orElseThrow().replaceFirst("^# ", "");
    }

    /** One undo step. Any pack that it loads lies beside it. */
    Request request() {
        List<String> lines =
                script.lines().filter(line -> !Words.split(line).isEmpty()).toList();
        return new Request(
                "the example",
                lines,
                OptionalLong.empty(),
                name -> read(Objects.requireNonNull(game.getClass().getResource(name))));
    }

    private static byte[] read(URL file) {
        try (InputStream in = file.openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
