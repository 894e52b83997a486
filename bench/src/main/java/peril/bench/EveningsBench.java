package peril.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.work.Effort;
import peril.script.Script;

/** The odds of whole evenings' play. */
final class EveningsBench {
    private EveningsBench() {}

    static void run() throws Exception {
        Launchers.report(5, "odds bench/plague.peril");
        Launchers.report(3, "odds bench/hard/two-drains.peril --exact");
        Launchers.report(3, "odds bench/hard/long-winter.peril --exact");
        Launchers.report(1, "odds bench/hard/winter-fever.peril --exact");
        Launchers.report(3, "sweep --vary hazard=diseases --vary con=3..20 --vary fort=-2..12");
        Launchers.report(3, "simulate bench/plague.peril --trials 5000000");
        Launchers.report(3, "simulate bench/hard/field-hospital.peril --curves");
        Launchers.report(3, "simulate bench/hard/four-plagues.peril");
        Launchers.report(1, "simulate bench/hard/pass.peril --trials 200000");
        Launchers.report(1, "simulate bench/hard/rolled-pass.peril --trials 50000");
        for (String script :
                List.of("four-plagues", "field-hospital", "pass", "rolled-pass", "lone-pass", "plague-town")) {
            Launchers.report(3, "odds bench/hard/" + script + ".peril");
        }
        Launchers.report(3, "odds examples/flats.peril");
        Path flats = Files.writeString(
                Path.of("bench/target/flats.peril"),
                Files.readString(Path.of("examples/flats.peril")).replace("water --count 28", "water --count {water}"));
        Launchers.report(1, "tune " + flats + " --vary water=20..58:2 --at-most 1%");
        for (String script : List.of("bench/hard/pass.peril", "examples/flats.peril")) {
            Query query = new Query(Script.read(Path.of(script)), false, false);
            Timing.report(
                    script + ", the screen's first figure, warm",
                    Timing.warm(
                            9,
                            () -> Odds.of(query, Precision.GLANCE, Effort.full().on(1), Odds.UNWATCHED)),
                    "ms");
            Timing.report("  in full", Timing.warm(5, () -> Odds.of(query, Precision.USUAL, Odds.UNWATCHED)), "ms");
        }
        Query drains = new Query(Script.read(Path.of("bench/hard/two-drains.peril")), false, false);
        Timing.report(
                "two-drains, the whole report, warm", Timing.warm(5, () -> Odds.exact(drains, Odds.UNWATCHED)), "ms");
        Timing.report(
                "two-drains, the chance of death alone, warm",
                Timing.warm(15, () -> Odds.estimate(drains, Outcome.usual(drains, ""), Precision.EXACT, Effort.full())),
                "ms");
    }
}
