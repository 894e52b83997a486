package peril.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Does a little of everything, so that the launcher can record which classes Peril loads and archive them for a quick
 * start.
 */
final class Training {
    private final Path folder;

    Training(Path folder) {
        this.folder = folder;
    }

    /** Takes an empty folder to work in, and the launcher's cache. */
    public static void main(String[] arguments) throws IOException {
        Terminal.system().out().flush();
        new Training(Path.of(arguments[0])).run();
        System.exit(Main.DONE);
    }

    void run() throws IOException {
        String script = folder.resolve("training.peril").toString();
        try (InputStream in = Objects.requireNonNull(Training.class.getResourceAsStream("training.peril"))) {
            Files.copy(in, Path.of(script));
        }
        peril("--help");
        peril("roll", "4d6kh3+2");
        peril("hazards");
        peril("run", script, "--seed", "1");
        peril("run", script, "--json");
        peril("odds", script);
        peril("odds", script, "--json");
        peril("odds", script, "--until-clear", "--curves");
        peril("sweep", "--vary", "hazard=poisons", "--vary", "fort=1..2");
        peril("simulate", script, "--trials", "5000");
    }

    private static void peril(String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter writer = new PrintWriter(said);
        if (Main.run(List.of(arguments), new Terminal(writer, writer, Map.of(), true, false)) != Main.DONE) {
            throw new IllegalStateException(String.join(" ", arguments) + " failed: " + said);
        }
    }
}
