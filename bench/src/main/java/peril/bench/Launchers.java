package peril.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes of this Peril, in turn with those of the older launcher in {@code OLD_PERIL} if that is set. */
final class Launchers {
    /** In an argument, it stands for a number that differs between the launchers, so that each has its own campaign. */
    static final String OWN = "{own}";

    private static final double SLOWER = 1.1;
    private static final List<String> ALL = Stream.concat(
                    Stream.of("./peril"), Stream.ofNullable(System.getenv("OLD_PERIL")))
            .toList();

    private Launchers() {}

    /** Runs a command with each, untimed. */
    static void prepare(String... arguments) throws Exception {
        for (int launcher = 0; launcher < ALL.size(); launcher++) {
            Timing.kept = Timing.output(command(launcher, List.of(arguments)));
        }
    }

    /** Makes each a campaign in which these lines have been played, and gives its name. */
    static String campaign(Path folder, String name, List<String> lines) throws Exception {
        String file = folder.resolve(name + OWN + ".campaign").toString();
        prepare("new", file, "--seed", "1");
        Path typed = Files.write(folder.resolve(name + ".txt"), lines);
        for (int launcher = 0; launcher < ALL.size(); launcher++) {
            Process shell = new ProcessBuilder(command(launcher, List.of("-c", file, "shell")))
                    .redirectInput(typed.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (shell.waitFor() != 0) {
                throw new IOException(ALL.get(launcher) + " could not play " + typed);
            }
        }
        return file;
    }

    /** Reports a line, which has no quotes. */
    static double report(int runs, String line) throws Exception {
        return report("peril " + line, runs, line.split(" ", -1));
    }

    static double report(String what, int runs, String... arguments) throws Exception {
        return report(what, runs, List.of(arguments), List.of());
    }

    /** Reports this Peril's median milliseconds, and gives them. {@code after} is run untimed after each run, unless it is empty. */
    static double report(String what, int runs, List<String> arguments, List<String> after) throws Exception {
        prepare("roll", "1");
        double[][] millis = new double[ALL.size()][runs];
        int able = ALL.size();
        for (int run = 0; run < runs; run++) {
            for (int launcher = 0; launcher < able; launcher++) {
                String[] command = command(launcher, arguments);
                try {
                    millis[launcher][run] = Timing.median(1, () -> Timing.output(command));
                } catch (IOException failed) {
                    if (launcher == 0) {
                        throw failed;
                    }
                    able = launcher;
                    break;
                }
                if (!after.isEmpty()) {
                    Timing.kept = Timing.output(command(launcher, after));
                }
            }
        }
        double own = Timing.percentile(millis[0], 50);
        Timing.report(
                what,
                own,
                "ms" + (ALL.size() == 1 ? "" : able == 1 ? "  the older one cannot" : beside(own, millis[1])));
        return own;
    }

    private static String beside(double own, double[] older) {
        double old = Timing.percentile(older, 50);
        return String.format(Locale.ROOT, "  %5.2fx as quick%s", old / own, own > SLOWER * old ? "  SLOWER" : "");
    }

    private static String[] command(int launcher, List<String> arguments) {
        return Stream.concat(
                        Stream.of(ALL.get(launcher)),
                        arguments.stream().map(argument -> argument.replace(OWN, "-" + launcher)))
                .toArray(String[]::new);
    }
}
