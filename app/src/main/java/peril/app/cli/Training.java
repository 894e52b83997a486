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
import org.sqlite.util.LibraryLoaderUtil;
import peril.app.cli.program.Terminal;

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
        unpackSqlite(Path.of(arguments[1]));
        new Training(Path.of(arguments[0])).run();
        System.exit(Main.DONE);
    }

    /**
     * Unpacks SQLite's native library where the launcher tells the driver to look, so that it is not unpacked at
     * every start.
     */
    private static void unpackSqlite(Path cache) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream in = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            if (in != null) {
                Files.copy(in, cache.resolve(name));
                System.setProperty("org.sqlite.lib.path", cache.toString());
            }
        }
    }

    void run() throws IOException {
        String script = folder.resolve("training.peril").toString();
        try (InputStream in = Objects.requireNonNull(Training.class.getResourceAsStream("training.peril"))) {
            Files.copy(in, Path.of(script));
        }
        peril("--help");
        peril("roll", "4d6kh3+2");
        peril("hazards");
        String pack = folder.resolve("training.yaml").toString();
        peril("pack", "new", pack);
        peril("pack", "check", pack);
        peril("run", script, "--seed", "1");
        peril("run", script, "--json");
        peril("odds", script);
        peril("odds", script, "--json");
        peril("odds", script, "--until-clear", "--curves");
        peril("sweep", "--vary", "hazard=poisons", "--vary", "fort=1..2");
        peril("simulate", script, "--trials", "5000");
        campaign(Files.readAllLines(Path.of(script)));
        Path table = folder.resolve("table.campaign");
        peril("new", table.toString());
        TableTraining.run(table);
    }

    private void campaign(List<String> script) throws IOException {
        String file = folder.resolve("training.campaign").toString();
        String party = Files.writeString(folder.resolve("party.csv"), "Name,HP,Con\nGuide,12,14\n")
                .toString();
        peril("new", file, "--seed", "1");
        peril("-c", file, "import", party);
        script.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> peril("-c", file, line));
        peril("-c", file, "odds", "advance 1h");
        """
        note Move on --in 90min
        give Guide torch --count 2
        light Guide torch
        expose Guide cold --temp 0F --rolls 1,1,1
        advance 3h
        status
        continue --through
        dice Guide all
        expose Guide electricity --voltage jolt
        status --json
        answer Guide 2
        status --as Guide
        answer --rest
        reroll 1
        amend 2 add Scout --hp 30
        undo
        redo
        set Guide --hp 14
        log --last 5
        log --as Guide
        log --digest
        """.lines().forEach(line -> peril("-c", file, line));
    }

    private static void peril(String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter writer = new PrintWriter(said);
        if (Main.run(List.of(arguments), new Terminal(writer, writer, Map.of(), true, false)) != Main.DONE) {
            throw new IllegalStateException(String.join(" ", arguments) + " failed: " + said);
        }
    }
}
