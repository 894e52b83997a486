package peril.odds;

/**
 * How much a solver may use before it gives up in favour of sampling.
 *
 * @param work in units of about one state passed on by one step
 */
record Effort(long bytes, long work, int threads) {
    private static final long MOST_BYTES = 1L << 30;

    /** Most of the heap, and a few minutes. */
    static Effort full() {
        return new Effort(
                Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() * 55 / 100),
                10_000_000_000L,
                Runtime.getRuntime().availableProcessors());
    }

    /** What can be had before anyone notices waiting. */
    static Effort glance() {
        return new Effort(Math.min(32L << 20, full().bytes / 4), 20_000_000, 1);
    }

    Effort sharedBy(int solvers) {
        return new Effort(bytes / solvers, work, 1);
    }
}
