package peril.app.cli.odds;

import java.util.List;
import peril.app.cli.program.Program;
import peril.app.views.odds.ComparisonView;
import peril.odds.Outcome;
import peril.odds.analysis.Comparison;
import peril.text.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "peril compare",
        description = "The odds of two or more plans side by side, with the best marked.",
        footer =
                "%nEach plan is a script. After -c CAMPAIGN it may be commands, in quotes, with semicolons between them;"
                        + " the campaign is not changed.%n"
                        + "%nExamples: peril compare march.peril camp.peril"
                        + "%n          peril -c trek.campaign compare \"advance 3d\" \"rest all bed; advance 5d\"")
public final class CompareProgram extends Program {
    @Mixin
    Subject subject = new Subject();

    @Mixin
    OutcomeOptions judged = new OutcomeOptions();

    @Mixin
    Exactness exactness = new Exactness();

    @Mixin
    OutputFormat format = new OutputFormat();

    @Override
    public void run(Call call) {
        List<Comparison.Plan> plans = subject.plans(call);
        if (plans.size() < 2) {
            throw new Refusal(
                    "compare needs two plans or more.", "Write it like: peril compare march.peril camp.peril");
        }
        Outcome outcome = Outcome.of(
                judged.outcome,
                judged.who,
                plans.stream().map(Comparison.Plan::query).toList());
        Comparison comparison = ProgressBar.watch(
                call.terminal(), progress -> Comparison.of(plans, outcome, exactness.precision(), progress));
        format.print(
                call.terminal(),
                () -> ComparisonView.lines(comparison),
                () -> ComparisonView.json(comparison),
                () -> ComparisonView.csv(comparison));
    }
}
