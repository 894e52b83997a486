package peril.odds.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.Estimate;
import peril.odds.work.Effort;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;

/**
 * What each thing that could be done now would make of one character's danger.
 *
 * @param now if nothing is done
 * @param remedies the best first
 */
public record Remedies(Outcome outcome, Estimate now, List<Remedy> remedies) {
    /** {@code lines} are its commands, as they would be played. */
    public record Remedy(String lines, Estimate estimate) {}

    /** Whether it is surely better than doing nothing. */
    public boolean helps(Remedy remedy) {
        return remedy.estimate().figure() < now.figure() && remedy.estimate().differsFrom(now);
    }

    /** Each what-if is one or more lines of commands. Any that would be refused is not at hand, and is left off. */
    public static Remedies of(
            StartingPoint start, String who, List<String> whatIfs, LineContext context, Precision precision) {
        Query asItIs = Query.ifNothingChanges(start);
        Outcome outcome = Outcome.usual(asItIs, start.world().creature(who).name());
        List<Remedy> remedies = new ArrayList<>();
        for (String lines : whatIfs) {
            script(start, lines, context)
                    .ifPresent(script -> remedies.add(new Remedy(
                            lines,
                            Odds.estimate(
                                    new Query(script, asItIs.horizon(), false), outcome, precision, Effort.full()))));
        }
        remedies.sort(Comparator.comparingDouble(remedy -> remedy.estimate().figure()));
        return new Remedies(outcome, Odds.estimate(asItIs, outcome, precision, Effort.full()), List.copyOf(remedies));
    }

    private static Optional<Script> script(StartingPoint start, String lines, LineContext context) {
        try {
            return Optional.of(Script.after(start, "what-if", lines, context));
        } catch (Refusal unavailable) {
            return Optional.empty();
        }
    }
}
