package peril.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import peril.dice.SeededDice;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.odds.Odds;
import peril.odds.Query;
import peril.script.Script;

/** The exact odds of each hazard of the games outside the wasteland, until clear, in the CPU time of one thread. */
final class GamesBench {
    private static final String AFFLICTIONS = "pack engine/src/test/resources/peril/odds/games/afflictions.txt";
    private static final Map<String, String> SHEETS = Map.of(
            "5e", "--level 3 --hp 24 --con 14 --con-save 4",
            "pf2e", "--level 3 --hp 38 --con-mod 2 --fort 9");
    private static final String THIRD_EDITION = "--level 3 --hp 22 --con 13 --fort 4";

    /** Smoke is rolled each round, and in 3.5 thirst never kills, so a week of either is a job for the sampler. */
    private static final Map<String, String> SHORTER =
            Map.of("pf1e smoke", "1min", "3.5 smoke", "1min", "3.5 thirst", "3d");

    /** Only the GM ends it, so it has no odds until clear. */
    private static final String ENDLESS = "sight-rot";

    private static final int RUNS = 7;

    private GamesBench() {}

    static void run() throws Exception {
        report(queries(SHEETS));
        report(queries(Map.of("pf1e", THIRD_EDITION, "3.5", THIRD_EDITION)));
    }

    private static void report(Map<String, Query> queries) throws Exception {
        OddsBench.warmUp(queries);
        Map<String, Double> millis = new HashMap<>();
        queries.forEach((name, query) -> millis.put(name, cpuMillis(query)));
        OddsBench.reportSlowest(millis, 6, "");
    }

    /** Every example on the card of each game's own rows. */
    private static Map<String, Query> queries(Map<String, String> sheets) {
        Rulebook rulebook =
                Script.parse(AFFLICTIONS).play(new SeededDice(0), null).rulebook();
        Map<String, Query> queries = new LinkedHashMap<>();
        sheets.forEach((system, sheet) -> rulebook.hazards().values().stream()
                .map(hazard -> hazard.in(Games.named(system)))
                .filter(row ->
                        Games.named(system).equals(row.game()) && !row.id().equals(ENDLESS))
                .flatMap(row -> row.card().examples().stream().map(options -> typed(system, row, options)))
                .forEach(hazard -> {
                    String text =
                            "%s%nadd Ash --system %s %s%nexpose Ash %s".formatted(AFFLICTIONS, system, sheet, hazard);
                    queries.put(system + " " + hazard, new Query(Script.parse(text), true, false));
                }));
        return queries;
    }

    /** Surroundings last a week, since hunger takes days to tell. */
    private static String typed(String system, Hazard row, Map<String, String> options) {
        return row.id()
                + options.entrySet().stream()
                        .map(option -> " --" + option.getKey() + " " + option.getValue())
                        .collect(Collectors.joining())
                + (row.with(options).mechanism().isSurroundings()
                        ? " --for " + SHORTER.getOrDefault(system + " " + row.id(), "1w")
                        : "");
    }

    private static double cpuMillis(Query query) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        double[] millis = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            long start = threads.getCurrentThreadCpuTime();
            Timing.kept = Odds.exact(query, Odds.UNWATCHED);
            millis[i] = (threads.getCurrentThreadCpuTime() - start) / 1e6;
        }
        return Timing.percentile(millis, 50);
    }
}
