package peril.app.cli.odds;

import java.util.List;
import peril.app.cli.program.Terminal;
import peril.app.views.odds.SweepView;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.odds.analysis.Sweep;
import picocli.CommandLine.Command;

@Command(
        name = "peril sweep",
        description = "A table of odds over one, two or three varied things.",
        footer = VaryingProgram.HELP + Subject.HELP
                + "%nExample: peril sweep --hazard cold --for 8h --vary temp=30F..-30F:20 --vary hp=10..40:10")
public final class SweepProgram extends VaryingProgram {
    @Override
    void run(Terminal terminal, Scenario scenario, List<Axis> axes, Outcome wanted) {
        Sweep sweep = ProgressBar.watch(
                terminal, progress -> Sweep.of(scenario, axes, wanted, exactness.precision(), progress));
        format.print(
                terminal,
                () -> SweepView.lines(sweep),
                () -> SweepView.json(sweep),
                () -> SweepView.csv(axes, wanted, sweep.cells()));
    }
}
