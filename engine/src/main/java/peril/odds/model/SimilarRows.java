package peril.odds.model;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.creature.stats.TrackReads;
import peril.creature.stats.TrackWatch;

/**
 * Finds, among the vitals for which one transition's rules have been run, one that the rules cannot tell from another.
 * A disease that harms Str fares alike whatever has befallen Dex, and however much of the harm is drain.
 */
final class SimilarRows {
    static final int NONE = -1;

    private static final int ROW_BYTES = 200;

    private record Row(
            int vitals,
            List<TrackReads.Range> ranges,
            @Nullable Row next) {}

    private final TrackWatch watch;
    private final TrackReads reads = new TrackReads();
    private final Map<IntBuffer, Row> rows = new HashMap<>();
    private int questions;
    private int size;

    SimilarRows(TrackWatch watch) {
        this.watch = watch;
    }

    /** The number of such vitals, or {@link #NONE}. */
    int find(Vitals vitals) {
        Vitals plain = vitals.watchedBy(null);
        Row row = rows.get(key(plain));
        while (row != null && !isWithin(plain, row.ranges)) {
            row = row.next;
        }
        return row == null ? NONE : row.vitals;
    }

    private static boolean isWithin(Vitals vitals, List<TrackReads.Range> ranges) {
        for (TrackReads.Range range : ranges) {
            int value = vitals.get(range.track());
            if (value < range.least() || value > range.most()) {
                return false;
            }
        }
        return true;
    }

    /** Called before the rules are run with every answer. */
    void begin() {
        watch.noteIn(reads);
    }

    /** Called afterwards, with the vitals that they were run on. */
    void end(int number, Vitals vitals) {
        watch.noteIn(null);
        if (reads.questions() > questions) {
            // The rules asked something new, so the old keys lack an answer and must be dropped.
            questions = reads.questions();
            rows.clear();
            size = 0;
        }
        Vitals plain = vitals.watchedBy(null);
        IntBuffer key = key(plain);
        rows.put(key, new Row(number, reads.takeRanges(plain::get), rows.get(key)));
        size++;
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    private IntBuffer key(Vitals plain) {
        int[] key = reads.answers(plain::get, 3);
        key[key.length - 3] = plain.wounds();
        key[key.length - 2] = plain.temporaryHp();
        key[key.length - 1] = plain.status().ordinal();
        return IntBuffer.wrap(key);
    }

    long bytes() {
        return (long) ROW_BYTES * size;
    }
}
