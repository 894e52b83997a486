package peril.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One call of the launcher with 256 MB of heap, and what must come of it.
 *
 * @param files written into the working folder first
 * @param says part of the message, unless the status is 0
 */
record Trial(String name, Map<String, Supplier<byte[]>> files, List<String> arguments, int status, String says)
        implements Limits.Check {
    static final String CAMPAIGN = "trial.campaign";
    private static final String EARLIER = "earlier";

    static final Duration ALLOWED = Duration.ofMinutes(1);

    static Trial of(String... arguments) {
        return new Trial("", Map.of(), List.of(arguments), 0, "");
    }

    /** Plays a script without printing its log. */
    static Trial script(Supplier<String> lines) {
        return of("run", "trial.peril", "--seed", "1", "--json").with("trial.peril", lines);
    }

    static Trial pack(Supplier<String> yaml) {
        return script(() -> "pack trial.yaml").with("trial.yaml", () -> "pack: mine\n" + yaml.get());
    }

    static Trial party(Supplier<String> text) {
        return of("-c", CAMPAIGN, "import", "party").with("party", text);
    }

    /** One line for a campaign in which the earlier lines have been played. */
    static Trial campaign(Supplier<String> earlier, String line) {
        return of("-c", CAMPAIGN, line).with(EARLIER, earlier);
    }

    /** One trial at a limit, which must work, and one just over it, which must be refused with these words. */
    static Stream<Trial> bound(String name, int limit, String says, IntFunction<Trial> sized) {
        return Stream.of(
                sized.apply(limit).named(name + ": " + limit),
                sized.apply(limit + 1).named(name + ": " + (limit + 1)).refused(says));
    }

    /** So many lines or pieces, numbered from 0. */
    static String times(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    Trial with(String file, Supplier<String> text) {
        return withBytes(file, () -> text.get().getBytes(UTF_8));
    }

    Trial withBytes(String file, Supplier<byte[]> bytes) {
        Map<String, Supplier<byte[]>> more = new HashMap<>(files);
        more.put(file, bytes);
        return new Trial(name, more, arguments, status, says);
    }

    /** The same files, given to another command. */
    Trial as(String... others) {
        return new Trial(name, files, List.of(others), status, says);
    }

    Trial named(String words) {
        return new Trial(words, files, arguments, status, says);
    }

    Trial refused(String words) {
        return new Trial(name, files, arguments, 2, words);
    }

    Trial tooLarge() {
        return new Trial(name, files, arguments, 1, "Use simulate");
    }

    @Override
    public boolean passes(Path launcher, Path folder) throws IOException, InterruptedException {
        for (Map.Entry<String, Supplier<byte[]>> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue().get());
        }
        if (arguments.contains(CAMPAIGN)) {
            call(launcher, folder, List.of("new", CAMPAIGN));
            if (files.containsKey(EARLIER)) {
                call(launcher, folder, List.of("-c", CAMPAIGN, "shell"));
            }
        }
        Ending ending = call(launcher, folder, arguments);
        String message = Files.readString(folder.resolve("stderr"));
        return report(
                ending.status() == status && message.contains(says) && !message.contains("\tat "),
                ending.used(),
                ending.status() < 0
                        ? "out of time"
                        : "status " + ending.status() + ", not " + status + " " + says + "\n" + message);
    }

    static ProcessBuilder launch(Path launcher, Path folder, List<String> words) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), words.stream())
                        .toList())
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(folder.resolve("stderr").toFile());
        if (words.contains("shell")) {
            builder.redirectInput(folder.resolve(EARLIER).toFile());
        }
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        builder.environment().remove("PERIL_CAMPAIGN");
        return builder;
    }

    /** The exit status, or -1 if time ran out, and the processor time, which a busy machine does not stretch. */
    private record Ending(int status, Duration used) {}

    private static Ending call(Path launcher, Path folder, List<String> words)
            throws IOException, InterruptedException {
        Process process = launch(launcher, folder, words).start();
        Instant hung = Instant.now().plus(ALLOWED.multipliedBy(10));
        Duration used = Duration.ZERO;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            used = process.info().totalCpuDuration().orElse(used);
            if (used.compareTo(ALLOWED) > 0 || Instant.now().isAfter(hung)) {
                process.destroyForcibly().waitFor();
                return new Ending(-1, used);
            }
        }
        return new Ending(process.exitValue(), used);
    }
}
