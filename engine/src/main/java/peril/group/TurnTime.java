package peril.group;

import java.util.Comparator;
import peril.creature.Moment;

/**
 * A moment of a fight.
 *
 * @param index that of a seat in the order; {@link #ROUND_END} for the time that passes after the last turn
 */
public record TurnTime(int round, int index, Moment moment) implements Comparable<TurnTime> {
    public static final int ROUND_END = Integer.MAX_VALUE;

    private static final Comparator<TurnTime> ORDER = Comparator.comparingInt(TurnTime::round)
            .thenComparingInt(TurnTime::index)
            .thenComparing(TurnTime::moment);

    public boolean isRoundEnd() {
        return index == ROUND_END;
    }

    @Override
    public int compareTo(TurnTime other) {
        return ORDER.compare(this, other);
    }
}
