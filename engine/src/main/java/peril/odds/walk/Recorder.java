package peril.odds.walk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.creature.Vitals;
import peril.odds.model.Batch;
import peril.odds.model.CurveSums;
import peril.odds.model.Situation;
import peril.odds.model.VitalsIndex;

/** Takes in what the trials of one character come to, from any thread. */
public interface Recorder {
    Recorder NONE = new Recorder() {};

    /** Told of each trial. {@code marks} are all the {@link VitalsFlags} that were ever true. */
    default void trial(int number, Situation end, Vitals vitals, int marks, double weight) {}

    /** Told now and then how many trials ended in a situation with each vitals. */
    default void ends(Situation situation, VitalsIndex vitals, Batch counts) {}

    default void totals(Totals totals) {}

    /** What a thread has added up over its trials. */
    final class Totals {
        public final CurveSums curves = new CurveSums();
        public final Map<String, List<String>> unplayed = new HashMap<>();
        public double everDying;
        public double everHelpless;

        /** Whether any trial had something to follow past the script's end. */
        public boolean wentOn;
    }
}
