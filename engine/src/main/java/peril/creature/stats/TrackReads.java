package peril.creature.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Records what a piece of the rules has read from a creature's tracks. Any other vitals that would give the same
 * answers make the rules do the same thing, and change each track by the same amount. The odds need not run the
 * rules again for them.
 */
public final class TrackReads {
    /** The values, from least to most, that a track may begin with. */
    public record Range(Track track, int least, int most) {}

    // What has been asked in any run.
    private final List<Track> values = new ArrayList<>();
    private final List<Track> pairs = new ArrayList<>();
    private final @Nullable Track[] partners = new Track[Long.SIZE];
    private long valueBits;

    // How far each track could have been from its value, in the runs since takeRanges.
    private final List<Track> limited = new ArrayList<>();
    private final int[] below = new int[Long.SIZE];
    private final int[] above = new int[Long.SIZE];
    private long limitedBits;

    void value(Track track) {
        if ((valueBits & track.bit) == 0 && !values.contains(track)) {
            valueBits |= track.bit;
            values.add(track);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A track is made once.
    void sum(Track first, Track second) {
        Track partner = first.bit == 0 ? first : partners[place(first)];
        if (partner == null) {
            partners[place(first)] = second;
            pairs.addAll(List.of(first, second));
        } else if (partner != second) {
            value(first);
            value(second);
        }
    }

    /** The rules would do the same if the track were lower or higher by up to so much. */
    void within(Track track, int lower, int higher) {
        int place = place(track);
        if (track.bit == 0) {
            value(track);
        } else if ((limitedBits & track.bit) == 0) {
            limitedBits |= track.bit;
            limited.add(track);
            below[place] = lower;
            above[place] = higher;
        } else {
            below[place] = Math.min(below[place], lower);
            above[place] = Math.min(above[place], higher);
        }
    }

    private static int place(Track track) {
        return Long.numberOfTrailingZeros(track.bit);
    }

    /** How many values and sums have been asked for. It only grows. */
    public int questions() {
        return values.size() + pairs.size() / 2;
    }

    /** The answers to those questions, in an array with {@code room} spare places at the end. */
    public int[] answers(ToIntFunction<Track> valueOf, int room) {
        int[] answers = new int[questions() + room];
        for (int i = 0; i < values.size(); i++) {
            answers[i] = valueOf.applyAsInt(values.get(i));
        }
        for (int i = 0; i < pairs.size(); i += 2) {
            answers[values.size() + i / 2] = valueOf.applyAsInt(pairs.get(i)) + valueOf.applyAsInt(pairs.get(i + 1));
        }
        return answers;
    }

    /**
     * Returns the range of each track within which the latest runs would have gone the same way, and clears the
     * ranges.
     */
    public List<Range> takeRanges(ToIntFunction<Track> valueOf) {
        Range[] ranges = new Range[limited.size()];
        for (int i = 0; i < ranges.length; i++) {
            Track track = limited.get(i);
            int value = valueOf.applyAsInt(track);
            ranges[i] = new Range(track, value - below[place(track)], value + above[place(track)]);
        }
        limited.clear();
        limitedBits = 0;
        return List.of(ranges);
    }
}
