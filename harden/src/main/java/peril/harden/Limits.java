package peril.harden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs every trial whose name holds the given pattern, from the root of a checkout. */
public final class Limits {
    private Limits() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Pattern wanted = Pattern.compile(String.join(" ", arguments));
        List<Trial> trials = Stream.of(Bounds.all(), Loads.all())
                .flatMap(some -> some)
                .filter(trial -> wanted.matcher(trial.name()).find())
                .toList();
        int failed = 0;
        for (Trial trial : trials) {
            Path folder = Files.createTempDirectory("peril-limit");
            failed += trial.passes(Path.of("peril").toAbsolutePath(), folder) ? 0 : 1;
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        System.out.println("limits: " + (trials.size() - failed) + " passed, " + failed + " failed");
        System.exit(failed > 0 || trials.isEmpty() ? 1 : 0);
    }
}
