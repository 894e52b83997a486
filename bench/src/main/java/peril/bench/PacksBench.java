package peril.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import peril.dice.SeededDice;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** What a large pack costs to load, and to play beside. */
final class PacksBench {
    private static final List<String> ROWS = List.of(
            "kind: disease|routes: [contact, injury]|dc: %d|incubation: 1d4 days|initial: 1 Con|secondary: 1d2 Str and 1d4 Con*",
            "kind: poison|routes: ingested|dc: %d|initial: 1d4 Dex|secondary: unconscious 1d3 hours",
            "kind: dosed-poison|doses:|  - {threshold: %d, damage: 1d6, rounds: 3, skills: 5}|  - {threshold: 40, effect: paralyzed 1d4 minutes}",
            "kind: staged|dc: %d|onset: 1d4 hours|stages:|  - {effect: fatigued, interval: 1 day}|  - {effect: 1d4 Con, interval: 12 hours}",
            "kind: surroundings|interval: 1 hour|save: fort|dc: %d|damage: 1d4 and fatigued");

    private PacksBench() {}

    static void run() throws Exception {
        String text = pack(5000);
        Timing.kept = Packs.builtIn();
        Timing.report(
                "load and check 5,000 hazards, first time in this process", Timing.median(1, () -> load(text)), "ms");
        double warm = Timing.warm(9, () -> load(text));
        Timing.report("the same, warm", warm, "ms");
        String larger = pack(20_000);
        Timing.report("20,000 hazards against 5,000", Timing.warm(5, () -> load(larger)) / warm, "x");

        Rulebook large = load(text);
        // Once unrecorded, so that neither side pays for the compiler.
        play(large);
        double without = play(Packs.builtIn());
        Timing.report("a year of play with the pack against without, warm", play(large) / without, "x");

        Path folder = Files.createTempDirectory("peril-bench");
        Path pack = Files.writeString(folder.resolve("large.yaml"), text);
        Path script = Files.writeString(
                folder.resolve("sick.peril"),
                "pack large.yaml\nadd Scout --hp 20\nexpose Scout hazard-4995\nadvance 7d\n");
        try {
            Launchers.report("peril run, loading 5,000 hazards, whole process", 5, "run", script.toString());
            String campaign = Launchers.campaign(folder, "large", List.of("add Scout --hp 20", "pack " + pack));
            Launchers.report("a command in a campaign that has them", 9, "-c", campaign, "advance 1h");
        } finally {
            try (Stream<Path> made = Files.walk(folder)) {
                for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static Rulebook load(String text) {
        return Packs.add(Packs.builtIn(), "large.yaml", text);
    }

    private static double play(Rulebook rulebook) throws Exception {
        String journey = PlayBench.journey(6, 1);
        return Timing.warm(
                25,
                () -> Script.parse("journey", journey, World.fresh(rulebook), LineContext.in(Path.of(""), false))
                        .play(new SeededDice(1), event -> Timing.kept = event));
    }

    private static String pack(int hazards) {
        StringBuilder text = new StringBuilder("pack: large\nhazards:\n");
        for (int i = 0; i < hazards; i++) {
            String row = "|text: Found in ruin " + i + ", and in the water near it.|"
                    + ROWS.get(i % ROWS.size()).replace("%d", Integer.toString(10 + i % 13));
            text.append("  hazard-")
                    .append(i)
                    .append(':')
                    .append(row.replace("|", "\n    "))
                    .append('\n');
        }
        return text.toString();
    }
}
