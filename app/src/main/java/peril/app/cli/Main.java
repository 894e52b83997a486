package peril.app.cli;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import peril.dice.TooLarge;
import peril.script.Language;
import peril.script.Verb;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.Typed;
import picocli.CommandLine;

/** Finds the verb, runs it, and turns what comes of it into an exit status. */
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int REFUSED = 2;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(List.of(arguments), Terminal.system()));
    }

    public static int run(List<String> arguments, Terminal terminal) {
        try {
            dispatch(arguments, terminal);
            return terminal.out().checkError() ? FAILED : DONE;
        } catch (Refusal e) {
            return fail(terminal, e.getMessage(), REFUSED);
        } catch (InvalidPathException e) {
            return fail(
                    terminal, Refusal.quote(e.getInput()) + " cannot be a file's name here. Choose another.", REFUSED);
        } catch (TooLarge | UncheckedIOException e) {
            return fail(terminal, String.valueOf(e.getMessage()), FAILED);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static int fail(Terminal terminal, String message, int status) {
        terminal.out().flush();
        message.lines().map(Typed::printable).forEach(terminal.err()::println);
        return status;
    }

    private static void dispatch(List<String> arguments, Terminal terminal) {
        List<String> words = arguments;
        String campaign = terminal.environment().getOrDefault("PERIL_CAMPAIGN", "");
        if (!words.isEmpty() && List.of("-c", "--campaign").contains(words.get(0))) {
            if (words.size() < 2) {
                throw new Refusal(
                        words.get(0) + " needs a campaign file. Write it like: peril -c pass.campaign status");
            }
            campaign = words.get(1);
            words = words.subList(2, words.size());
        }
        Program.Call call = new Program.Call(
                terminal, campaign.isEmpty() ? null : Path.of(campaign), words.size() == arguments.size());
        String verb = words.isEmpty() ? "help" : Typed.key(words.get(0));
        List<String> rest = words.isEmpty() ? words : words.subList(1, words.size());
        if (List.of("help", "--help", "-h").contains(verb)) {
            if (rest.isEmpty()) {
                terminal.print(Help.overview());
            } else {
                dispatch(List.of(rest.get(0), "--help"), terminal);
            }
        } else if (verb.equals("--complete")) {
            terminal.print(TabKey.offers(rest, campaign));
        } else if (verb.equals("--version") || verb.equals("version")) {
            terminal.out()
                    .println("peril "
                            + Objects.requireNonNullElse(
                                    Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        } else {
            Programs.find(verb).ifPresentOrElse(program -> run(program, rest, call), () -> line(verb, rest, call));
        }
    }

    /** A line of the command language. */
    private static void line(String name, List<String> rest, Program.Call call) {
        Verb verb = Language.verb(name).orElseThrow(() -> Spelling.unknown("command", name, Help.names()));
        if (!rest.contains("--help")) {
            throw new Refusal(name + " needs a campaign. Start one with peril new FILE, then write peril -c FILE "
                    + name + " ...");
        }
        call.terminal().print(Help.of(verb));
    }

    private static void run(Program program, List<String> arguments, Program.Call call) {
        CommandLine line = new CommandLine(program)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setUnmatchedOptionsArePositionalParams(program.takesDashedWords());
        try {
            line.parseArgs(arguments.toArray(String[]::new));
        } catch (CommandLine.UnmatchedArgumentException e) {
            String word = e.getUnmatched().get(0);
            throw word.startsWith("-")
                    ? Spelling.unknown(
                            "option", word, line.getCommandSpec().optionsMap().keySet())
                    : new Refusal(
                            Refusal.quote(word) + " is one word too many. See " + line.getCommandName() + " --help.");
        } catch (CommandLine.ParameterException e) {
            throw new Refusal(e.getMessage() + ". See " + line.getCommandName() + " --help.");
        }
        if (program.help) {
            line.usage(call.terminal().out(), CommandLine.Help.Ansi.OFF);
        } else {
            program.run(call);
        }
    }
}
