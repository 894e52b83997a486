package peril.creature.stats;

import org.jspecify.annotations.Nullable;

/**
 * Lets the odds leave out the tracks that a question cannot depend on. A track is left out if a rule would change it
 * before any has read it, and followed otherwise. If a rule then reads one that is left out, the work must start again.
 */
public final class TrackWatch {
    /** A track that was left out has been read. */
    public static final class Needed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Needed(Track track) {
            super(track + " is needed after all", null, false, false);
        }
    }

    // A bit for each track.
    private long followed;
    private long leftOut;

    private @Nullable TrackReads reads;

    /** One that leaves nothing out. */
    public static TrackWatch followingAll() {
        TrackWatch watch = new TrackWatch();
        watch.followed = -1;
        return watch;
    }

    /** Records what the rules read in {@code next} from now on. Null stops the recording. */
    public void noteIn(@Nullable TrackReads next) {
        reads = next;
    }

    public void read(Track track) {
        follow(track);
        if (reads != null) {
            reads.value(track);
        }
    }

    public void readSum(Track first, Track second) {
        follow(first);
        follow(second);
        if (reads != null) {
            reads.sum(first, second);
        }
    }

    /** A rule would do the same if this track were lower or higher by up to so much. */
    public void holdsWithin(Track track, int lower, int higher) {
        if (reads != null) {
            reads.within(track, lower, higher);
        }
    }

    public void follow(Track track) {
        followed |= track.bit;
        if ((leftOut & track.bit) != 0) {
            leftOut = 0;
            throw new Needed(track);
        }
    }

    /** Leaves out these tracks, unless any of them is followed. */
    public boolean leaveOut(long bits) {
        boolean free = bits != 0 && (followed & bits) == 0;
        leftOut |= free ? bits : 0;
        return free;
    }
}
