package peril.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.Game;

/** What is done less often: library calls, importing, second thoughts and checking homebrew, each small and large. */
final class ChoresBench {
    private ChoresBench() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Path.of("bench/target"), "chores");
        for (int characters : List.of(5, 500)) {
            library(characters);
            importing(folder, characters);
        }
        for (int commands : List.of(20, 2_000)) {
            corrections(folder, commands);
        }
        String file = Launchers.campaign(folder, "small", List.of("add Ox --hp 9000"));
        double saved = Launchers.report("a saved command", 15, "-c", file, "damage Ox 1");
        Timing.report("  beside an empty Java program", saved / emptyProgram(folder), "x");
        Launchers.report("peril pack check examples/glow-valley.yaml", 5, "pack", "check", "examples/glow-valley.yaml");
        Launchers.report(
                "peril odds examples/trek.peril --until-clear --curves",
                5,
                "odds",
                "examples/trek.peril",
                "--until-clear",
                "--curves");
    }

    private static void library(int characters) throws Exception {
        Game game = new Game(1);
        for (int i = 0; i < characters; i++) {
            game.add("C" + i, Map.of("hp", 20 + i % 30, "con", 10 + i % 7, "fort", i % 6));
        }
        game.expose("all", "cold", Map.of("temp", "-10F"));
        String what = "library, " + characters + " characters in the cold: ";
        Timing.report(
                what + "copy and advance 6 hours",
                Timing.warm(9, () -> {
                    Game night = game.copy();
                    night.listen(line -> Timing.kept = line);
                    night.advance(Duration.ofHours(6));
                    return night;
                }),
                "ms");
        Timing.report(what + "odds of 6 hours", Timing.warm(9, () -> game.odds("advance 6h")), "ms");
    }

    private static void importing(Path folder, int characters) throws Exception {
        Path party = Files.writeString(
                folder.resolve(characters + ".csv"),
                IntStream.range(0, characters)
                        .mapToObj(i -> "C" + i + ";3;" + (20 + i % 30) + ";13 (+1);+3\n")
                        .collect(Collectors.joining("", "Character Name;Lvl;Hit Points;Con;Fortitude\n", "")));
        String file = Launchers.campaign(folder, "import" + characters, List.of());
        undoing("peril import, " + characters + " characters", file, "import " + party);
    }

    private static void corrections(Path folder, int commands) throws Exception {
        List<String> lines =
                new ArrayList<>(List.of("add Ox --hp 9000", "add Yak --hp 9000", "expose all cold --temp 0F"));
        lines.addAll(Collections.nCopies(commands, "advance 20min --through"));
        String file = Launchers.campaign(folder, "history" + commands, lines);
        undoing("peril amend, " + commands + " commands back", file, "amend 3 expose all cold --temp -20F");
        Launchers.report("peril log, all of " + commands + " commands", 5, "-c", file, "log");
    }

    private static void undoing(String what, String file, String line) throws Exception {
        Launchers.report(what, 5, List.of("-c", file, line), List.of("-c", file, "undo"));
    }

    private static double emptyProgram(Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Empty.java"), "class Empty { public static void main(String[] none) {} }");
        String tools = System.getProperty("java.home") + "/bin/";
        Timing.kept = Timing.output(tools + "javac", source.toString());
        return Timing.process(15, tools + "java", "-cp", folder.toString(), "Empty");
    }
}
