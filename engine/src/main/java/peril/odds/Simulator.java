package peril.odds;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import peril.character.Sheet;

/** Samples plots in blocks of trials. Each block has dice of its own, so it does not matter which thread plays it. */
final class Simulator {
    /** A multiple of 64, so that no two threads write to one word of {@link #deaths}. */
    static final int BLOCK = 2048;

    private final Sampling sampling;
    private final long[] deaths;

    Simulator(Sampling sampling) {
        this.sampling = sampling;
        this.deaths = new long[sampling.trials() / Long.SIZE + 1];
    }

    /** {@code counts}: whether characters' deaths here go toward {@link #anyoneDies}. */
    List<Findings> follow(List<Plot> plots, boolean counts, Headway headway) {
        return IntStream.range(0, plots.size())
                .mapToObj(i -> follow(
                        plots.get(i),
                        i,
                        counts && plots.get(i).sheet().kind() != Sheet.Kind.OBJECT,
                        headway.nextPart()))
                .toList();
    }

    private Findings follow(Plot plot, int victim, boolean counts, DoubleConsumer progress) {
        Findings findings = new Findings(plot);
        int blocks = (sampling.trials() + BLOCK - 1) / BLOCK;
        int threads = Math.min(blocks, sampling.threads());
        AtomicInteger taken = new AtomicInteger();
        long origin = new SplittableRandom(sampling.seed()).nextLong();
        Crew.run(threads, () -> {
            Walker walker = new Walker(
                    plot,
                    findings,
                    Math.min(128L << 20, Effort.full().sharedBy(threads + 1).bytes()));
            for (int block = taken.getAndIncrement(); block < blocks; block = taken.getAndIncrement()) {
                walker.use(new SplittableRandom(origin + ((long) victim << 32) + block).split());
                play(walker, block, counts, progress);
            }
            walker.report();
        });
        findings.finish(sampling.trials());
        progress.accept(1);
        return findings;
    }

    private void play(Walker walker, int block, boolean counts, DoubleConsumer progress) {
        for (int trial = block * BLOCK, end = Math.min(sampling.trials(), trial + BLOCK); trial < end; trial++) {
            if (walker.trial() && counts) {
                deaths[trial / Long.SIZE] |= 1L << trial;
            }
            if (walker.hasComeFar()) {
                Odds.stopIfCancelled();
                progress.accept((double) trial / sampling.trials());
            }
        }
    }

    double anyoneDies() {
        return (double) LongStream.of(deaths).map(Long::bitCount).sum() / sampling.trials();
    }
}
