package peril.app.cli.odds;

import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.app.views.odds.CurvesView;
import peril.app.views.odds.DiceOdds;
import peril.app.views.odds.OddsJson;
import peril.app.views.odds.OddsText;
import peril.dice.Dice;
import peril.odds.Query;
import peril.odds.result.Forecast;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code odds} and {@code simulate} share: all but the method. */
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

    abstract Forecast forecast(Query query, DoubleConsumer progress);

    abstract DiceOdds totals(Dice of);

    @Override
    public boolean takesDashedWords() {
        return true;
    }

    @Override
    public void run(Call call) {
        Terminal terminal = call.terminal();
        if (dice != null) {
            DiceOdds odds = totals(Dice.parse(dice + " " + String.join(" ", subject.words)));
            format.print(terminal, odds::lines, odds::json, odds::csv);
            return;
        }
        Query asked = subject.read(call, false).scenario().with(Map.of());
        Forecast forecast =
                ProgressBar.watch(terminal, progress -> forecast(asked.withCurves(curves || format.csv), progress));
        format.print(
                terminal, () -> OddsText.of(forecast), () -> OddsJson.of(forecast), () -> CurvesView.csv(forecast));
    }
}
