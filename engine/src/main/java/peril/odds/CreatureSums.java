package peril.odds;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import peril.odds.model.Batch;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.Termination;
import peril.odds.model.VitalsIndex;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.walk.Recorder;

/** All that is learnt by following one character, exactly or by sampling. Weights are chances, or counts of trials. */
final class CreatureSums {
    final CreatureScript script;
    final OutcomeSum score;
    private final @Nullable EndStateSums tally;
    private final @Nullable Outcome measure;
    private final SortedSet<String> leftAside = new TreeSet<>();
    private boolean activeAside;

    /** For each hazard met, the words in it that are left to the GM. */
    final Map<String, List<String>> unplayed = new TreeMap<>();

    /** What the weights add up to. */
    double whole = 1;

    double unresolved;

    /** The chance of what is measured, if it was solved. */
    double chance;

    double everDying;
    double everHelpless;

    /** Whether there was anything to follow past the script's end. */
    boolean wentOn;

    @Nullable
    Curves curves;

    CreatureSums(CreatureScript script, boolean report, @Nullable Outcome measure) {
        this(script, report ? new EndStateSums() : null, measure, new OutcomeSum());
    }

    private CreatureSums(
            CreatureScript script, @Nullable EndStateSums tally, @Nullable Outcome measure, OutcomeSum score) {
        this.script = script;
        this.tally = tally;
        this.measure = measure;
        this.score = score;
    }

    /** Takes in the weights of those who end in a situation. */
    void end(Situation situation, VitalsIndex index, Batch batch) {
        if (tally != null) {
            tally.add(situation, index, batch);
        }
        for (int i = 0; measure != null && i < batch.size; i++) {
            score.add(measure.of(situation, index.get(batch.ids[i])), batch.weights[i]);
        }
        if (script.last().kind() == Segment.Activity.SETTLE && !situation.isClear) {
            leftAside.addAll(Termination.leftAside(situation.agenda, script.endless()));
            activeAside |= Termination.isActive(situation.agenda, script.endless());
        }
    }

    void add(Recorder.Totals totals) {
        everDying += totals.everDying;
        everHelpless += totals.everHelpless;
        wentOn |= totals.wentOn;
        unplayed.putAll(totals.unplayed);
    }

    /** The hazards that cannot end, if the character was followed until clear. */
    List<String> leftAside() {
        return List.copyOf(leftAside);
    }

    /** Whether one of those goes on doing something. */
    boolean leftAsideIsActive() {
        return activeAside;
    }

    /** The same, for someone who differs only in name. */
    CreatureSums forTwin(CreatureScript twin) {
        CreatureSums same = new CreatureSums(twin, tally, measure, score);
        same.leftAside.addAll(leftAside);
        same.activeAside = activeAside;
        same.unresolved = unresolved;
        same.chance = chance;
        same.everDying = everDying;
        same.everHelpless = everHelpless;
        same.wentOn = wentOn;
        same.curves = curves;
        return same;
    }

    CreatureOdds odds(boolean withCurves) {
        return Objects.requireNonNull(tally)
                .odds(
                        script.sheet(),
                        whole,
                        unresolved,
                        new CreatureOdds.Ever(everDying / whole, everHelpless / whole),
                        withCurves ? curves : null);
    }
}
