package peril.odds.party;

import peril.hazard.Due;

/** Something that play asks of the {@link Walkers}, packed in a long so that a whole trace lies in one small array. */
final class Call {
    enum Sort {
        NEXT_INSTANT,
        PASS_TIME,
        FIRST_DUE,
        IS_DUE,
        FIRE,
        ACT,
        RESULT,
        POSITION,
        /** Any other. Its number is that of a function which the trace keeps. */
        OTHER
    }

    private static final Sort[] SORTS = Sort.values();
    private static final Due.Phase[] PHASES = Due.Phase.values();
    private static final int SORT_BITS = 4;
    private static final int PHASE_BITS = 2;
    private static final int PLACE_BITS = 12;
    private static final int PLACE_AT = SORT_BITS + PHASE_BITS;
    private static final int NUMBER_AT = PLACE_AT + PLACE_BITS;

    private Call() {}

    static long of(Sort sort, int place, long number) {
        return of(sort, place, number, Due.Phase.FIRE);
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored.
    static long of(Sort sort, int place, long number, Due.Phase phase) {
        return number << NUMBER_AT | (long) place << PLACE_AT | (long) phase.ordinal() << SORT_BITS | sort.ordinal();
    }

    static Sort sort(long call) {
        return SORTS[(int) call & ((1 << SORT_BITS) - 1)];
    }

    static Due.Phase phase(long call) {
        return PHASES[(int) call >> SORT_BITS & ((1 << PHASE_BITS) - 1)];
    }

    static int place(long call) {
        return (int) call >> PLACE_AT & ((1 << PLACE_BITS) - 1);
    }

    /** Seconds, a place or a kind of work. */
    static long number(long call) {
        return call >> NUMBER_AT;
    }
}
