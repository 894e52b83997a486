package peril.hazard;

/** The next thing on an agenda: which entry, when, and in which part of that instant. */
public record Due(Entry entry, int index, long at, Phase phase) {
    /** The parts of an instant. Every character finishes one before anyone starts the next. */
    public enum Phase {
        /** Hazards in the order they began, then the dying or stable check, then dawn. */
        FIRE,
        /** Timed exposures, conditions and bonuses run out; then lights do. */
        RUN_OUT,
        /** The weather changes; at dawn, each group also eats and mingles. */
        GROUP,
        /** Daily exposures begin, as if commanded. */
        BEGIN
    }

    boolean isBefore(Due other) {
        return at != other.at ? at < other.at : phase.compareTo(other.phase) < 0;
    }

    /** Whether it can be played without reading the rest of the agenda, so that its outcomes can be reused. */
    public boolean isSelfContained() {
        return phase == Phase.FIRE && entry.course().isSelfContained();
    }
}
