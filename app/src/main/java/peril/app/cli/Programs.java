package peril.app.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import peril.app.cli.odds.CompareProgram;
import peril.app.cli.odds.OddsProgram;
import peril.app.cli.odds.SimulateProgram;
import peril.app.cli.odds.SweepProgram;
import peril.app.cli.odds.TuneProgram;
import peril.app.cli.program.Program;
import peril.app.cli.serve.ServeProgram;

/** The program's own verbs. Only the one that is called gets loaded, which keeps the start short. */
final class Programs {
    record Entry(String name, String summary, Supplier<Program> program) {}

    // Lambdas, as a constructor reference would load its class.
    static final List<Entry> ALL = List.of(
            new Entry("new", "Start a campaign.", () -> new NewProgram()),
            new Entry("shell", "Keep a prompt open on a campaign.", () -> new ShellProgram()),
            new Entry("restore", "Make a campaign from an export.", () -> new RestoreProgram()),
            new Entry("serve", "The web table: the GM's screen, and a page for each player.", () -> new ServeProgram()),
            new Entry("run", "Play a script.", () -> new RunProgram()),
            new Entry("odds", "The odds of a script, or of one hazard.", () -> new OddsProgram()),
            new Entry("simulate", "The same odds, by sampling.", () -> new SimulateProgram()),
            new Entry("compare", "The odds of plans, side by side.", () -> new CompareProgram()),
            new Entry("sweep", "A table of odds over varied things.", () -> new SweepProgram()),
            new Entry("tune", "The value that gives a wanted chance, or the least.", () -> new TuneProgram()),
            new Entry("roll", "Roll some dice.", () -> new RollProgram()),
            new Entry("pack", "Start, check or convert a homebrew pack.", () -> new PackProgram()),
            new Entry("hazards", "List or search the hazards, or show a card.", () -> new HazardsProgram()));

    private Programs() {}

    static Optional<Program> find(String name) {
        return ALL.stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .map(entry -> entry.program().get());
    }
}
