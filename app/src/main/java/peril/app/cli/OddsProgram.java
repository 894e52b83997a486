package peril.app.cli;

import java.util.function.DoubleConsumer;
import peril.app.views.DiceOdds;
import peril.dice.Dice;
import peril.odds.Forecast;
import peril.odds.Odds;
import peril.odds.Query;
import picocli.CommandLine.Command;

@Command(
        name = "peril odds",
        description = "The exact odds of a script.",
        footer = Subject.HELP + "%nExamples: peril odds examples/trek.peril --until-clear"
                + "%n          peril odds --hazard anthrax --con 13 --fort 3 --level 3 --hp 22"
                + "%n          peril odds --dice 3d6+2")
final class OddsProgram extends OddsReport {
    @Override
    Forecast forecast(Query query, DoubleConsumer progress) {
        return Odds.exact(query, progress);
    }

    @Override
    DiceOdds totals(Dice of) {
        return DiceOdds.exact(of);
    }
}
