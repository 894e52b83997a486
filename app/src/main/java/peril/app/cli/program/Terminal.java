package peril.app.cli.program;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import peril.app.views.console.Output;
import peril.app.views.console.Tone;
import peril.play.Event;
import peril.text.UserText;
import peril.units.Clock;

/**
 * Where a command's output goes, and what it may assume about that place.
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
    /** A terminal with no input. */
    public Terminal(
            PrintWriter out,
            PrintWriter err,
            Map<String, String> environment,
            boolean outIsScreen,
            boolean errIsScreen) {
        this(out, err, environment, outIsScreen, errIsScreen, InputStream.nullInputStream());
    }

    /**
     * The terminal of this process. The launcher says which streams are terminals, as Java 17 cannot tell one from
     * another.
     */
    public static Terminal system() {
        if (File.separatorChar == '\\') {
            return windows();
        }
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

    private static Terminal windows() {
        Optional<WindowsConsole> out = WindowsConsole.out();
        Optional<WindowsConsole> err = WindowsConsole.err();
        // The names of variables have no case here.
        Map<String, String> environment = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        environment.putAll(System.getenv());
        if (out.isPresent() && !out.get().takesColour()) {
            environment.put("NO_COLOR", "1");
        }
        return new Terminal(
                out.map(Terminal::buffered).orElseGet(() -> writer(FileDescriptor.out)),
                err.map(Terminal::buffered).orElseGet(() -> writer(FileDescriptor.err)),
                environment,
                out.isPresent(),
                err.isPresent(),
                System.in);
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return buffered(new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8));
    }

    private static PrintWriter buffered(Writer writer) {
        return new PrintWriter(new BufferedWriter(writer, 1 << 16));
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

    /** Asks a question, if there is a person to answer. Anything but yes is no. */
    public boolean confirms(String question) {
        if (!isInteractive()) {
            return false;
        }
        err.print(question + " [y/N] ");
        err.flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)).readLine();
            return answer != null && List.of("y", "yes").contains(UserText.key(answer));
        } catch (IOException e) {
            return false;
        }
    }

    /** Prints a line that may hold text from a file. */
    public void say(String line) {
        out.println(UserText.printable(line));
    }

    /** As {@link #say}, with each line in the colour of its tone if the screen takes it. */
    public Output inColour() {
        return new Output() {
            @Override
            public void accept(String line) {
                say(line);
            }

            @Override
            public void accept(String line, Tone tone) {
                String text = UserText.printable(line);
                out.println(hasColour() ? paint(tone, text) : text);
            }
        };
    }

    /** Prints a line of the log, in colour if the screen takes it. */
    public void print(Event event) {
        if (!hasColour()) {
            out.println(event);
            return;
        }
        String text = paint(Tone.of(event), (event.kind() == Event.Style.REMINDER ? "Reminder: " : "") + event.text());
        out.println(paint("2", Clock.say(event.at())) + "  "
                + (event.who().isEmpty() ? "" : paint("1", event.who()) + "  ") + text);
    }

    private boolean hasColour() {
        return outIsScreen
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    private static String paint(Tone tone, String text) {
        return switch (tone) {
            case PLAIN -> text;
            case BAD -> paint("31", text);
            case GOOD -> paint("32", text);
            case WARNING -> paint("33", text);
        };
    }

    private static String paint(String code, String text) {
        return "\u001b[" + code + "m" + text + "\u001b[0m";
    }
}
