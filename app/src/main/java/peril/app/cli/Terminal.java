package peril.app.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import peril.play.Event;
import peril.units.Clock;

/**
 * Where a command's words go, and what it may assume of the place.
 *
 * @param outIsScreen whether standard output is a terminal
 * @param errIsScreen whether standard error is one
 */
public record Terminal(
        PrintWriter out, PrintWriter err, Map<String, String> environment, boolean outIsScreen, boolean errIsScreen) {
    private static final Pattern BAD = Pattern.compile("\\b(fails|Dying|Dead|Destroyed|Down|Helpless)\\b");
    private static final Pattern GOOD = Pattern.compile("\\b(succeeds|Recovers|Stable|resisted)\\b");

    /** The process's own. The launcher says which streams are terminals, as Java 17 cannot tell one from another. */
    static Terminal system() {
        String screens = System.getProperty("peril.terminal");
        boolean guess = screens == null && hasConsole();
        return new Terminal(
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                System.getenv(),
                guess || (screens != null && screens.contains("out")),
                guess || (screens != null && screens.contains("err")));
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new BufferedWriter(
                new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8), 1 << 16));
    }

    void print(List<String> lines) {
        lines.forEach(out::println);
    }

    /** Prints a line of the log, in colour if the screen takes it. */
    void print(Event event) {
        if (!hasColour()) {
            out.println(event);
            return;
        }
        String text = event.kind() == Event.Kind.REMINDER
                ? paint("33", "Reminder: " + event.text())
                : GOOD.matcher(BAD.matcher(event.text()).replaceAll(paint("31", "$1")))
                        .replaceAll(paint("32", "$1"));
        out.println(paint("2", Clock.say(event.at())) + "  "
                + (event.who().isEmpty() ? "" : paint("1", event.who()) + "  ") + text);
    }

    private boolean hasColour() {
        return outIsScreen
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    private static String paint(String code, String text) {
        return "\u001b[" + code + "m" + text + "\u001b[0m";
    }
}
