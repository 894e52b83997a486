package peril.odds.result;

import java.util.List;
import java.util.stream.DoubleStream;

/** How many of some characters meet a fate: the chance of each number from 0 up. */
public final class CountChances {
    private CountChances() {}

    /** For characters whose fates are independent. */
    public static List<Double> of(double[] chances) {
        double[] counts = new double[chances.length + 1];
        counts[0] = 1;
        for (int i = 0; i < chances.length; i++) {
            for (int count = i + 1; count > 0; count--) {
                counts[count] = counts[count] * (1 - chances[i]) + counts[count - 1] * chances[i];
            }
            counts[0] *= 1 - chances[i];
        }
        if (DoubleStream.of(chances).noneMatch(chance -> chance == 1)) {
            counts[0] = Math.max(counts[0], Double.MIN_NORMAL);
        }
        return DoubleStream.of(counts).boxed().toList();
    }

    /** The chance that the number is not 0. It is added up, so that a tiny chance is not rounded away. */
    public static double any(List<Double> counts) {
        double some = counts.stream().skip(1).mapToDouble(Double::doubleValue).sum();
        return counts.get(0) == 0 ? 1 : Math.min(some, Math.nextDown(1.0));
    }
}
