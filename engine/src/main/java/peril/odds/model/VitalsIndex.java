package peril.odds.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.creature.stats.Status;
import peril.creature.stats.TrackWatch;

/** Numbers vitals as they are met. It is open addressing over ints, because every run of the rules ends here. */
public final class VitalsIndex {
    /** The number of the one vitals that stands for all the finally dead. */
    public static final int DEAD = 0;

    final @Nullable TrackWatch watch;
    private Vitals[] vitals = new Vitals[16];
    private long[] slots = new long[64];
    private int size;

    VitalsIndex(@Nullable TrackWatch watch) {
        this.watch = watch;
        int unused = number(Vitals.WHOLE.with(Status.DEAD));
    }

    public int size() {
        return size;
    }

    public Vitals get(int number) {
        return vitals[number];
    }

    /**
     * The number of these vitals. A slot holds their hash in its high half and the number plus 1 in its low, so
     * most misses read no vitals.
     */
    public int number(Vitals met) {
        int hash = met.hashCode();
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if ((int) (slots[slot] >> 32) == hash && vitals[(int) slots[slot] - 1].equals(met)) {
                return (int) slots[slot] - 1;
            }
        }
        vitals[size++] = met.watchedBy(watch);
        slots[slot] = (long) hash << 32 | size;
        if (size == vitals.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        vitals = Arrays.copyOf(vitals, size * 2);
        long[] old = slots;
        slots = new long[size * 4];
        for (long held : old) {
            int slot = (int) (held >> 32) & (slots.length - 1);
            while (held != 0 && slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] |= held;
        }
    }
}
