package peril.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.odds.Odds;
import peril.odds.Query;
import peril.odds.result.Forecast;
import peril.script.Script;

/** The plague beside the PRISM model checker, if the variable PRISM names its launcher. Runs alternate, so both meet the same noise. */
final class PrismBench {
    private static final int RUNS = 9;
    private static final Pattern SECONDS =
            Pattern.compile("Time for model (?:construction|checking): ([\\d.]+) seconds");
    private static final Pattern RESULT = Pattern.compile("Result: ([\\d.]+)");

    private PrismBench() {}

    static void run() throws Exception {
        Callable<Forecast> solve =
                () -> Odds.exact(new Query(Script.read(Path.of("bench/plague.peril")), false, false), Odds.UNWATCHED);
        String[] peril = {"./peril", "odds", "bench/plague.peril"};
        double warm = Timing.warm(15, solve);
        Timing.report("Peril, read and solved, warm", warm, "ms");
        String launcher = System.getenv("PRISM");
        if (launcher == null) {
            Timing.report("Peril, whole process", Timing.process(RUNS, peril), "ms");
            System.out.println("Set PRISM to the path of its launcher to compare.");
            return;
        }
        Timing.kept = Timing.output(peril);
        for (String engine : List.of("-sparse", "-hybrid", "-explicit")) {
            compare(peril, warm, solve.call().anyoneDies(), launcher, engine);
        }
    }

    private static void compare(String[] peril, double warm, double dead, String launcher, String engine)
            throws Exception {
        int runs = engine.equals("-sparse") ? RUNS : 3;
        double[] ours = new double[runs];
        double[] whole = new double[runs];
        double[] inside = new double[runs];
        for (int i = 0; i < runs; i++) {
            ours[i] = Timing.median(1, () -> Timing.output(peril));
            whole[i] = Timing.median(
                    1, () -> Timing.output(launcher, "bench/plague.pm", engine, "-pf", "P=? [ F<=153 \"dead\" ]"));
            String printed = String.valueOf(Timing.kept);
            inside[i] = 1000
                    * SECONDS.matcher(printed)
                            .results()
                            .mapToDouble(time -> Double.parseDouble(time.group(1)))
                            .sum();
            Matcher result = RESULT.matcher(printed);
            if (!result.find() || Math.abs(Double.parseDouble(result.group(1)) - dead) > 1e-9) {
                throw new IllegalStateException("PRISM's answer is not Peril's " + dead + ":\n" + printed);
            }
        }
        Timing.report("Peril, whole process", Timing.percentile(ours, 50), "ms");
        Timing.report("PRISM " + engine + ", whole process", Timing.percentile(whole, 50), "ms");
        Timing.report("PRISM " + engine + ", build and solve", Timing.percentile(inside, 50), "ms");
        Timing.report(
                "PRISM " + engine + " against Peril, whole process",
                Timing.percentile(whole, 50) / Timing.percentile(ours, 50),
                "x");
        Timing.report("PRISM " + engine + " against Peril warm", Timing.percentile(inside, 50) / warm, "x");
    }
}
