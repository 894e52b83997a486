package peril.odds.work;

import java.util.concurrent.atomic.AtomicLong;

/**
 * How much the solvers of one question may use before they give up.
 *
 * @param firstBytes a solver's room at the outset. That grows to {@code bytes} as the script goes by, so that a problem
 *     far too large is found out early, and one that is nearly solved may finish.
 * @param work for all of them together, in units of about one vitals passed on by one step
 * @param spent the work done so far
 * @param spares what the sampler has learnt, which questions that are asked together share
 */
public record Effort(long firstBytes, long bytes, long work, int threads, AtomicLong spent, Spares spares) {
    private static final long FIRST_BYTES = 256L << 20;
    private static final long MOST_BYTES = 1L << 30;
    private static final double FIRST_SHARE_OF_WORK = 0.25;

    public Effort(long firstBytes, long bytes, long work, int threads) {
        this(firstBytes, bytes, work, threads, new AtomicLong(), new Spares());
    }

    public Effort(long bytes, long work, int threads) {
        this(Math.min(FIRST_BYTES, bytes), bytes, work, threads);
    }

    /** Most of the heap, every core, and some minutes. */
    public static Effort full() {
        return new Effort(
                Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() * 55 / 100),
                8_000_000_000L,
                Runtime.getRuntime().availableProcessors());
    }

    /** For a new question, with the same memory and threads. */
    public Effort withWork(long most) {
        return new Effort(firstBytes, bytes, Math.min(work, most), threads, new AtomicLong(), spares);
    }

    public Effort on(int cores) {
        return new Effort(firstBytes, bytes, work, cores, spent, spares);
    }

    public Effort sharedBy(int solvers) {
        return new Effort(firstBytes / solvers, bytes / solvers, work, 1, spent, spares);
    }

    /**
     * The most work that one solver may have done by this fraction of its script. A problem whose work piles up early
     * is therefore given up early.
     */
    public long workAt(double fraction) {
        return (long) (work * Math.min(1, FIRST_SHARE_OF_WORK + 1.5 * fraction));
    }

    /** Makes every solver of this question give up at its next check. */
    public void exhaust() {
        spent.set(work);
    }

    public long bytesAt(double fraction) {
        return firstBytes + (long) (Math.min(1, fraction) * (bytes - firstBytes));
    }
}
