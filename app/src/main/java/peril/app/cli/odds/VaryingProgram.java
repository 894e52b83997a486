package peril.app.cli.odds;

import java.util.ArrayList;
import java.util.List;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.text.UserText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code sweep} and {@code tune} share: a subject, the things varied in it, and the outcome that is read. */
public abstract class VaryingProgram extends Program {
    static final String HELP =
            "%nA varied thing is any option that --hazard takes, or hazard itself; in a script, {name} marks where its value goes."
                    + " Values are a list (1h,6h), a range (-2..12, 30F..-40F:10), or for hazard a kind (diseases, poisons).%n";

    @Mixin
    Subject subject = new Subject();

    @Mixin
    OutputFormat format = new OutputFormat();

    @Option(names = "--vary", paramLabel = "NAME=VALUES", description = "A thing to vary.")
    List<String> varied = new ArrayList<>();

    @Mixin
    OutcomeOptions judged = new OutcomeOptions();

    @Mixin
    Exactness exactness = new Exactness();

    abstract void run(Terminal terminal, Scenario scenario, List<Axis> axes, Outcome wanted);

    @Override
    public boolean takesDashedWords() {
        return true;
    }

    @Override
    public void run(Call call) {
        Subject.Read read = subject.read(
                call, varied.stream().anyMatch(axis -> UserText.key(axis).startsWith("hazard")));
        List<Axis> axes =
                varied.stream().map(axis -> Axis.parse(axis, read.catalog())).toList();
        run(call.terminal(), read.scenario(), axes, read.scenario().outcome(judged.outcome, judged.who, axes));
    }
}
