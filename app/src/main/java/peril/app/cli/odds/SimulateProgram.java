package peril.app.cli.odds;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.app.cli.program.Seed;
import peril.app.views.odds.DiceOdds;
import peril.dice.Dice;
import peril.odds.Odds;
import peril.odds.OddsAnswer;
import peril.odds.Outcome;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.text.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "peril simulate",
        description = "The odds of a script by sampling, with 95%% intervals.",
        footer = Subject.HELP + "%nExample: peril simulate examples/trek.peril --trials 100000 --seed 7")
public final class SimulateProgram extends OddsReport {
    private static final int MOST_THREADS = 256;

    @Option(names = "--trials", paramLabel = "N", description = "How many times to play it. Default: 100000.")
    String trials = "100000";

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Default: one for each core. It never changes the result.")
    @Nullable
    String threads;

    @Mixin
    Seed seed = new Seed();

    private Sampling sampling() {
        int count = UserText.whole(trials, "--trials", 1, Sampling.MOST_TRIALS);
        return threads == null
                ? new Sampling(count, seed.value())
                : new Sampling(count, seed.value(), UserText.whole(threads, "--threads", 1, MOST_THREADS));
    }

    @Override
    OddsAnswer answer(Query query, @Nullable Outcome measure, DoubleConsumer progress) {
        return Odds.simulate(query, measure, sampling(), progress);
    }

    @Override
    DiceOdds totals(Dice of) {
        return DiceOdds.sampled(of, sampling());
    }

    @Override
    public void run(Call call) {
        super.run(call);
        seed.tell(call.terminal());
    }
}
