package peril.app.cli.program;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import peril.play.Event;
import peril.text.UserText;
import peril.units.Clock;

/**
 * Where a command's words go, and what it may assume of the place.
 *
 * @param outIsScreen whether standard output is a terminal
 * @param errIsScreen whether standard error is one
 */
public record Terminal(
        PrintWriter out,
        PrintWriter err,
        Map<String, String> environment,
        boolean outIsScreen,
        boolean errIsScreen,
        InputStream in) {
    private static final Pattern BAD = Pattern.compile("\\b(fails|Dying|Dead|Destroyed|Down|Helpless)\\b");
    private static final Pattern HEED = Pattern.compile("Reminder:|^Time (stopped|waits)|\\[secret]");
    private static final Pattern GOOD = Pattern.compile("\\b(succeeds|Recovers|Stable|resisted)\\b");

    /** With nothing to read. */
    public Terminal(
            PrintWriter out,
            PrintWriter err,
            Map<String, String> environment,
            boolean outIsScreen,
            boolean errIsScreen) {
        this(out, err, environment, outIsScreen, errIsScreen, InputStream.nullInputStream());
    }

    /** The process's own. The launcher says which streams are terminals, as Java 17 cannot tell one from another. */
    public static Terminal system() {
        String screens = System.getProperty("peril.terminal");
        boolean guess = screens == null && hasConsole();
        return new Terminal(
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                System.getenv(),
                guess || (screens != null && screens.contains("out")),
                guess || (screens != null && screens.contains("err")),
                System.in);
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new BufferedWriter(
                new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8), 1 << 16));
    }

    public void print(List<String> lines) {
        lines.forEach(out::println);
    }

    /** Prints remarks apart from the result, and each once, since a file may be read many times. */
    public Consumer<String> remarks() {
        Set<String> said = ConcurrentHashMap.newKeySet();
        return remark -> {
            if (said.add(remark)) {
                err.println(remark);
                err.flush();
            }
        };
    }

    /** Whether a person is typing, and reading. */
    public boolean isInteractive() {
        return outIsScreen && hasConsole();
    }

    /** Prints a line that may hold text from a file. */
    public void say(String line) {
        out.println(UserText.printable(line));
    }

    public void sayInColour(String line) {
        String text = UserText.printable(line);
        out.println(hasColour() ? HEED.matcher(outcomes(text)).replaceAll(paint("33", "$0")) : text);
    }

    private static String outcomes(String text) {
        return GOOD.matcher(BAD.matcher(text).replaceAll(paint("31", "$1"))).replaceAll(paint("32", "$1"));
    }

    /** Prints a line of the log, in colour if the screen takes it. */
    public void print(Event event) {
        if (!hasColour()) {
            out.println(event);
            return;
        }
        String text = event.kind() == Event.Style.REMINDER
                ? paint("33", "Reminder: " + event.text())
                : outcomes(event.text());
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
