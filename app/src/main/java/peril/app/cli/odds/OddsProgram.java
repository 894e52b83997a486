package peril.app.cli.odds;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.app.views.odds.DiceOdds;
import peril.dice.Dice;
import peril.dice.TooLarge;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Query;
import peril.odds.Sampling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "peril odds",
        description = "The odds of a script: exact if that is quick, and otherwise sampled.",
        footer = Subject.HELP + "%nExamples: peril odds examples/trek.peril --until-clear"
                + "%n          peril odds --hazard cold --temp 0F --for 8h --level 3 --hp 22"
                + "%n          peril odds --dice 3d6+2")
public final class OddsProgram extends OddsReport {
    private static final int DICE_TRIALS = 100_000;

    @Mixin
    Exactness exactness = new Exactness();

    @Override
    OddsAnswer answer(Query query, @Nullable Outcome measure, DoubleConsumer progress) {
        return Odds.of(query, measure, exactness.precision(), progress);
    }

    @Override
    DiceOdds totals(Dice of) {
        try {
            return DiceOdds.exact(of);
        } catch (TooLarge e) {
            if (exactness.exact) {
                throw e;
            }
            return DiceOdds.sampled(of, new Sampling(DICE_TRIALS, 0));
        }
    }
}
