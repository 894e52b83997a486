package peril.app.cli.odds;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.cli.program.Terminal;
import peril.app.views.format.Percent;
import peril.app.views.odds.SweepView;
import peril.app.views.odds.TuningView;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Goal;
import peril.odds.analysis.Scenario;
import peril.odds.analysis.Tuning;
import peril.text.Refusal;
import peril.text.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "peril tune",
        description = "The value at which an outcome comes nearest a chance, keeps within it, or is least."
                + " --vary dc (the default), for, after and temp need no values.",
        footer = VaryingProgram.HELP + Subject.HELP
                + "%nExample: peril tune --hazard cold --temp 0F --hp 22 --vary for --want 10%%")
public final class TuneProgram extends VaryingProgram {
    @Option(
            names = "--want",
            paramLabel = "CHANCE",
            description = "The value nearest this chance, like 25%%; for mean-hp, these hit points.")
    @Nullable
    String want;

    @Option(
            names = "--at-most",
            paramLabel = "CHANCE",
            description = "The nearest value that keeps within this chance.")
    @Nullable
    String atMost;

    @Option(names = "--least", description = "The value with the lowest outcome.")
    boolean least;

    private Goal goal(Outcome outcome) {
        if (Stream.of(want != null, atMost != null, least)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new Refusal("tune needs one goal.", "Give --want 25%, --at-most 5% or --least.");
        }
        if (want != null) {
            return Goal.nearest(figure(want, "--want", outcome));
        }
        return atMost != null ? Goal.atMost(figure(atMost, "--at-most", outcome)) : Goal.LEAST;
    }

    private static double figure(String typed, String option, Outcome outcome) {
        return outcome.isChance()
                ? Percent.parse(typed)
                : UserText.whole(typed, option, -UserText.LARGEST, UserText.LARGEST);
    }

    @Override
    public void run(Call call) {
        varied = varied.isEmpty() ? List.of("dc") : varied;
        super.run(call);
    }

    @Override
    void run(Terminal terminal, Scenario scenario, List<Axis> axes, Outcome wanted) {
        if (axes.size() > 1) {
            throw new Refusal("tune varies one thing.", "Give --vary once, or use sweep.");
        }
        Goal goal = goal(wanted);
        Tuning tuning = ProgressBar.watch(
                terminal, progress -> Tuning.of(scenario, axes.get(0), wanted, goal, exactness.precision(), progress));
        format.print(
                terminal,
                () -> TuningView.lines(tuning),
                () -> TuningView.json(tuning),
                () -> SweepView.csv(axes, wanted, tuning.around()));
    }
}
