package peril.creature.stats;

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

    public void read(Track track) {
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
