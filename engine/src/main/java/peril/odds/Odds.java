package peril.odds;

import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import peril.dice.TooLarge;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.work.Effort;
import peril.script.StartingPoint;
import peril.text.Refusal;

/**
 * The odds of a script, from the same rules that play it. Each call is independent, so any thread may make one;
 * interrupting that thread ends it with a {@link CancellationException}. {@code progress} hears fractions from 0 to 1.
 */
public final class Odds {
    public static final DoubleConsumer UNWATCHED = fraction -> {};

    /**
     * How one character fares if nothing changes.
     *
     * @param out for one who {@link Outcome#goesDown}, the chance of ending dead, down or helpless; for others, of death
     * @param within the time for which harm that cannot end was followed, if there is any
     * @param leftAside the hazards that cannot end
     * @param arrival that of their group, if they were followed up to it
     * @param fears if the chance is high, what most often brings it about
     */
    public record Outlook(
            double dead,
            double out,
            OptionalLong within,
            List<String> leftAside,
            @Nullable ArrivalOdds arrival,
            List<String> fears,
            int trials) {
        /** A difference of this many standard errors is seldom due to chance. */
        private static final double ERRORS = 3;

        /** A change larger than this is shown at once, however rough the sample that shows it. */
        private static final double MOST_HIDDEN = 0.1;

        public boolean exact() {
            return trials == 0;
        }

        /**
         * This outlook with the chances of an earlier, larger sample, unless this sample shows that they have changed.
         */
        public Outlook steadiedBy(Outlook earlier) {
            return !exact() && earlier.trials > trials && explains(earlier.dead, dead) && explains(earlier.out, out)
                    ? new Outlook(earlier.dead, earlier.out, within, leftAside, arrival, fears, earlier.trials)
                    : this;
        }

        private boolean explains(double chance, double seen) {
            return Math.abs(seen - chance) <= Math.min(MOST_HIDDEN, ERRORS * Math.sqrt(chance * (1 - chance) / trials));
        }
    }

    private Odds() {}

    /**
     * Exact odds.
     *
     * @throws TooLarge if they would outgrow memory
     * @throws Refusal if the party is to be followed until clear and no hazard of theirs can end
     */
    public static Forecast exact(Query query, DoubleConsumer progress) {
        return exact(query, Effort.full(), progress);
    }

    public static Forecast exact(Query query, Effort effort, DoubleConsumer progress) {
        return ExactOdds.of(Problem.of(query, true, null), effort, progress).forecast();
    }

    /**
     * The same report by sampling.
     *
     * @throws Refusal if the party is to be followed until clear and no hazard of theirs can end
     */
    public static Forecast simulate(Query query, Sampling sampling, DoubleConsumer progress) {
        return simulate(query, null, sampling, progress).forecast();
    }

    /** The same, and one figure from the same trials if there is a measure. */
    public static OddsAnswer simulate(
            Query query, @Nullable Outcome measure, Sampling sampling, DoubleConsumer progress) {
        return SampledOdds.of(Problem.of(query, true, measure), sampling, progress);
    }

    /**
     * Exact odds if they can be had with this precision's work, and otherwise a sample.
     *
     * @throws TooLarge only if the precision is {@link Precision#EXACT}
     */
    public static Forecast of(Query query, Precision precision, DoubleConsumer progress) {
        return of(query, precision, Effort.full(), progress);
    }

    /** With the memory and threads of {@code effort}, as when it is one question of many. */
    public static Forecast of(Query query, Precision precision, Effort effort, DoubleConsumer progress) {
        return answer(Problem.of(query, true, null), precision, effort, progress)
                .forecast();
    }

    /** A forecast, and one figure from the same work if there is a measure. */
    public static OddsAnswer of(Query query, @Nullable Outcome measure, Precision precision, DoubleConsumer progress) {
        return of(query, measure, precision, Effort.full(), progress);
    }

    /** The same, with the memory and threads of {@code effort}. */
    public static OddsAnswer of(
            Query query, @Nullable Outcome measure, Precision precision, Effort effort, DoubleConsumer progress) {
        return answer(Problem.of(query, true, measure), precision, effort, progress);
    }

    /** One figure alone, which is quicker: whoever and whatever it cannot depend on is left out. */
    public static Estimate estimate(Query query, Outcome measure, Precision precision, Effort effort) {
        return measure(query, measure, precision, effort).estimate();
    }

    /** The same, with the arrivals of the groups on whom it depends. */
    public static OddsAnswer measure(Query query, Outcome measure, Precision precision, Effort effort) {
        return answer(Problem.of(query, false, measure), precision, effort, UNWATCHED);
    }

    private static OddsAnswer answer(Problem problem, Precision precision, Effort effort, DoubleConsumer progress) {
        if (precision == Precision.EXACT) {
            return ExactOdds.of(problem, effort.withWork(precision.work()), progress);
        }
        try {
            // Uses the full memory, not this question's share, or the choice of method would depend on the number of
            // cores.
            return ExactOdds.ifQuick(
                    problem, Effort.full().withWork(precision.work()).on(effort.threads()));
        } catch (TooLarge e) {
            return SampledOdds.of(problem, precision, effort, progress);
        }
    }

    /** One character's chance of death if no further command is given. */
    public static Outlook outlook(StartingPoint startingPoint, String name, Precision precision) {
        return new PartyOutlook(startingPoint, precision).of(name);
    }
}
