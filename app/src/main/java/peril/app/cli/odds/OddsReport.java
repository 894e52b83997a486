package peril.app.cli.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.app.views.odds.CurvesView;
import peril.app.views.odds.DiceOdds;
import peril.app.views.odds.EstimateView;
import peril.app.views.odds.OddsJson;
import peril.app.views.odds.OddsText;
import peril.dice.Dice;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Query;
import peril.text.Refusal;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code odds} and {@code simulate} share, which is everything except how the odds are worked out. */
public abstract class OddsReport extends Program {
    @Mixin
    Subject subject = new Subject();

    @Mixin
    OutputFormat format = new OutputFormat();

    @Option(
            names = "--dice",
            paramLabel = "DICE",
            description = "The chance of each total of some dice, in place of a script.")
    @Nullable
    String dice;

    @Option(names = "--curves", description = "Add curves over time, and how long it lasts. --csv prints these alone.")
    boolean curves;

    @Mixin
    OutcomeOptions judged = new OutcomeOptions();

    abstract OddsAnswer answer(Query query, @Nullable Outcome measure, DoubleConsumer progress);

    abstract DiceOdds totals(Dice of);

    @Override
    public boolean takesDashedWords() {
        return true;
    }

    @Override
    public void run(Call call) {
        Terminal terminal = call.terminal();
        if (isMeasured() && (dice != null || format.csv)) {
            throw new Refusal("--outcome and --who do not go with --dice or --csv.", "Leave one out.");
        }
        if (dice != null) {
            DiceOdds odds = totals(Dice.parse(dice + " " + String.join(" ", subject.words)));
            format.print(terminal, odds::lines, odds::json, odds::csv);
            return;
        }
        Query asked = subject.read(call, false).scenario().with(Map.of());
        Outcome measure = isMeasured() ? Outcome.of(judged.outcome, judged.who, List.of(asked)) : null;
        OddsAnswer answer = ProgressBar.watch(
                terminal, progress -> answer(asked.withCurves(curves || format.csv), measure, progress));
        format.print(
                terminal,
                () -> lines(answer, measure),
                () -> json(answer, measure),
                () -> CurvesView.csv(answer.forecast()));
    }

    private boolean isMeasured() {
        return !judged.outcome.isEmpty() || !judged.who.isEmpty();
    }

    private static List<String> lines(OddsAnswer answer, @Nullable Outcome measure) {
        List<String> lines = new ArrayList<>(OddsText.of(answer.forecast()));
        if (measure != null) {
            lines.add("");
            lines.add(measure.title() + ": " + EstimateView.full(measure, answer.estimate()) + ".");
        }
        return lines;
    }

    private static Map<String, Object> json(OddsAnswer answer, @Nullable Outcome measure) {
        Map<String, Object> json = OddsJson.of(answer.forecast());
        if (measure != null) {
            json.put("outcome", measure.name());
            EstimateView.addTo(json, answer.estimate());
        }
        return json;
    }
}
