package peril.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Medians of repeated runs. */
final class Timing {
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    /** Results are kept here, so that the compiler cannot drop the work that made them. */
    static volatile @Nullable Object kept;

    private Timing() {}

    /** The median milliseconds of some work, after running it for three seconds. */
    static double warm(int runs, Callable<?> work) throws Exception {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            kept = work.call();
        }
        return median(runs, work);
    }

    static double median(int runs, Callable<?> work) throws Exception {
        double[] millis = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            kept = work.call();
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        return percentile(millis, 50);
    }

    static double percentile(double[] values, int percent) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[Math.min(sorted.length - 1, sorted.length * percent / 100)];
    }

    /** The median milliseconds of a whole process, after one run that fills the caches. */
    static double process(int runs, String... command) throws Exception {
        kept = output(command);
        return median(runs, () -> output(command));
    }

    /** What a process prints. It must succeed. */
    static String output(String... command) throws IOException, InterruptedException {
        return output(0, command);
    }

    /** What a process prints. It must end with this status. */
    static String output(int status, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != status) {
            throw new IOException(String.join(" ", command) + " failed: " + printed);
        }
        return printed;
    }

    static void report(String what, double figure, String unit) {
        System.out.printf(Locale.ROOT, "%-76s %10.2f %s%n", what, figure, unit);
    }
}
