package peril.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.odds.Odds;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.pack.Packs;
import peril.script.Script;

/** Exact odds and simulation, on single hazards and on awkward scripts. */
final class OddsBench {
    private static final String SCOUT =
            "add Scout --level 3 --hp 22 --str 12 --dex 14 --con 13 --fort 3 --endurance 2\n";

    private OddsBench() {}

    static void run() throws Exception {
        eachHazard();
        hardest();
        Query plague = new Query(Script.read(Path.of("bench/plague.peril")), false, false);
        int trials = 2_000_000;
        Timing.report(
                "simulate the plague, warm",
                trials / Timing.warm(5, () -> Odds.simulate(plague, new Sampling(trials, 1), Odds.UNWATCHED)) / 1000,
                "M trials/s");
        for (Map.Entry<String, String> script : awkward().entrySet()) {
            Query query = new Query(Script.parse(script.getValue()), false, false);
            Timing.report(script.getKey() + ", exact", Timing.median(3, () -> Odds.exact(query, Odds.UNWATCHED)), "ms");
            Timing.report(
                    script.getKey() + ", 100,000 trials",
                    Timing.median(3, () -> Odds.simulate(query, new Sampling(100_000, 1), Odds.UNWATCHED)),
                    "ms");
        }
    }

    /** The slowest single hazard on the character who can be hurt in most ways, and a problem with no hope. */
    private static void hardest() throws Exception {
        String ox = "add Ox --level 3 --hp 30 --str 18 --con 18 --fort 2\n";
        Query one = new Query(Script.parse(ox + "expose Ox hantavirus --no-save"), true, false);
        Timing.report(
                "hantavirus until clear, at Str and Con 18, warm",
                Timing.warm(7, () -> Odds.exact(one, Odds.UNWATCHED)),
                "ms");
        Path script = Files.writeString(
                Files.createTempFile("hopeless", ".peril"),
                ox
                        + Stream.of("hantavirus", "ebola", "pneumonia", "muscular-degeneration")
                                .map(id -> "expose Ox " + id + " --no-save\n")
                                .collect(Collectors.joining())
                        + "expose Ox cold --temp 0F --daily 20:00-06:00\nadvance 90d");
        try {
            Timing.report(
                    "peril odds --exact gives up on four diseases and nightly cold, whole process",
                    Timing.median(1, () -> Timing.output(1, "./peril", "odds", script.toString(), "--exact")),
                    "ms");
        } finally {
            Files.delete(script);
        }
    }

    /** Every built-in hazard of d20 at the last example on its card. Surroundings last a day, which most do not survive. */
    private static void eachHazard() throws Exception {
        Map<String, Query> queries = new LinkedHashMap<>();
        GameSystem d20 = Games.named("d20");
        for (Hazard row : Packs.builtIn().hazardsOf(List.of(d20))) {
            Hazard hazard = row.in(d20);
            Map<String, String> options =
                    hazard.card().examples().get(hazard.card().examples().size() - 1);
            StringBuilder line = new StringBuilder("expose Scout " + hazard.id());
            options.forEach(
                    (name, value) -> line.append(" --").append(name).append(' ').append(value));
            queries.put(
                    hazard.id(),
                    new Query(
                            Script.parse(SCOUT
                                    + line
                                    + (hazard.with(options).mechanism().isSurroundings() ? " --for 1d" : "")),
                            true,
                            false));
        }
        warmUp(queries);
        Map<String, Double> millis = new HashMap<>();
        for (Map.Entry<String, Query> query : queries.entrySet()) {
            millis.put(query.getKey(), Timing.median(7, () -> Odds.exact(query.getValue(), Odds.UNWATCHED)));
        }
        reportSlowest(millis, 4, "one hazard until clear, warm: ");
    }

    static void warmUp(Map<String, Query> queries) throws Exception {
        Timing.kept = Timing.warm(
                1,
                () -> queries.values().stream()
                        .map(query -> Odds.exact(query, Odds.UNWATCHED))
                        .toList());
    }

    /** Reports how many hazards are quick, and then each of the {@code most} slowest. */
    static void reportSlowest(Map<String, Double> millis, int most, String prefix) {
        Timing.report(
                "one hazard until clear, warm: how many of " + millis.size() + " take under 10 ms",
                (double) millis.values().stream().filter(each -> each < 10).count(),
                "");
        millis.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(most)
                .forEach(slow -> Timing.report(prefix + slow.getKey(), slow.getValue(), "ms"));
    }

    private static Map<String, String> awkward() {
        Map<String, String> scripts = new LinkedHashMap<>();
        scripts.put(
                "four diseases for a month",
                SCOUT
                        + Stream.of("anthrax", "pneumonia", "dysentery", "smallpox")
                                .map(id -> "expose Scout " + id + "\n")
                                .collect(Collectors.joining())
                        + "advance 30d");
        scripts.put(
                "a month of nightly cold",
                "add Scout --level 6 --hp 50 --con 14 --fort 7 --survival 4\nexpose Scout cold --temp -10F --daily 20:00-06:00\nadvance 30d");
        scripts.put(
                "ten minutes of acid, with dying",
                "add Ox --level 20 --hp 340 --con 18 --fort 14\nexpose Ox acid --strength mild --for 10min\nadvance 2h");
        scripts.put(
                "six characters, cold and two diseases",
                IntStream.range(0, 6)
                                .mapToObj(i -> "add C" + i + " --level " + (2 + i) + " --hp " + (14 + 6 * i) + " --con "
                                        + (10 + i) + " --fort " + (1 + i) + "\n")
                                .collect(Collectors.joining())
                        + "expose all cold --temp 5F --for 6h\nexpose all dysentery\nexpose all anthrax\nadvance 14d");
        scripts.put("a 30-year incubation", SCOUT + "expose Scout mad-bovine-disease --incubation 30y\nadvance 31y");
        return scripts;
    }

    static void tune() throws Exception {
        Launchers.report(
                "peril tune, a disease's DC, whole process",
                3,
                "tune",
                "--hazard",
                "anthrax",
                "--con",
                "13",
                "--want",
                "25%");
    }
}
