package peril.app.cli;

import java.io.IOError;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import peril.app.campaign.Campaign;
import peril.app.campaign.line.Usages;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.dice.TooLarge;
import peril.games.Games;
import peril.pack.Packs;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.World;
import picocli.CommandLine;

/** Finds the verb, runs it, and turns what comes of it into an exit status. */
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int REFUSED = 2;

    private Main() {}

    public static void main(String[] arguments) {
        prepare();
        System.exit(run(List.of(arguments), Terminal.system()));
    }

    static void prepare() {
        // Nearly every verb needs the built-in packs, and a spare core can read them while the options are parsed.
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread packs = new Thread(() -> Packs.builtIn(), "packs");
            packs.setDaemon(true);
            packs.start();
        }
        // Told which logger to use, SLF4J does not open every jar to look for one.
        System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    public static int run(List<String> arguments, Terminal terminal) {
        return attempt(terminal, () -> start(arguments, terminal));
    }

    /** Does some work, reports its fault if it has one, and gives the exit status. */
    static int attempt(Terminal terminal, Runnable work) {
        try {
            work.run();
            return terminal.out().checkError() ? FAILED : DONE;
        } catch (Refusal e) {
            return fail(terminal, e.getMessage(), REFUSED);
        } catch (InvalidPathException e) {
            return fail(
                    terminal, Refusal.quote(e.getInput()) + " cannot be a file's name here. Choose another.", REFUSED);
        } catch (IOError e) {
            // Windows reads a:b as a file on the drive A.
            return fail(terminal, "A file's name begins with a drive that is not there. Choose another.", REFUSED);
        } catch (TooLarge | UncheckedIOException | Shell.PartlyDone e) {
            return fail(terminal, String.valueOf(e.getMessage()), FAILED);
        } catch (CancellationException e) {
            return fail(terminal, "Stopped.", FAILED);
        } catch (OutOfMemoryError e) {
            return fail(
                    terminal, "Peril ran out of memory. Split the work, or allow more, like: JAVA_OPTS=-Xmx4g", FAILED);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static int fail(Terminal terminal, String message, int status) {
        terminal.out().flush();
        message.lines().map(UserText::printable).forEach(terminal.err()::println);
        return status;
    }

    /** Takes out {@code -c FILE}, wherever it stands. */
    private static void start(List<String> arguments, Terminal terminal) {
        String implied = terminal.environment().getOrDefault("PERIL_CAMPAIGN", "");
        if (arguments.indexOf("--complete") == 0) {
            terminal.print(TabKey.offers(arguments.subList(1, arguments.size()), implied));
            return;
        }
        List<String> words = new ArrayList<>();
        String named = null;
        for (Iterator<String> left = arguments.iterator(); left.hasNext(); ) {
            String word = left.next();
            if (word.equals("-c") || word.equals("--campaign") || word.startsWith("--campaign=")) {
                String file =
                        word.contains("=") ? word.substring(word.indexOf('=') + 1) : left.hasNext() ? left.next() : "";
                if (file.isEmpty() || named != null) {
                    throw new Refusal("-c needs one campaign file.", "Write it like: peril -c pass.campaign status");
                }
                named = file;
            } else {
                words.add(word);
            }
        }
        String file = named != null ? named : implied;
        dispatch(words, new Program.Call(terminal, file.isEmpty() ? null : Path.of(file), named == null));
    }

    static void dispatch(List<String> words, Program.Call call) {
        Terminal terminal = call.terminal();
        String verb = words.isEmpty() ? "help" : UserText.key(words.get(0));
        List<String> rest = words.isEmpty() ? words : words.subList(1, words.size());
        if (List.of("help", "--help", "-h").contains(verb)) {
            if (rest.isEmpty()) {
                terminal.print(Help.overview());
            } else {
                dispatch(List.of(rest.get(0), "--help"), call);
            }
        } else if (verb.equals("--version") || verb.equals("version")) {
            terminal.out()
                    .println("peril "
                            + Objects.requireNonNullElse(
                                    Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        } else if (verb.equals("pack") && call.campaign() != null && !isPackTask(words) && !asksForHelp(words)) {
            line(words, call);
        } else {
            Programs.find(verb).ifPresentOrElse(program -> run(program, rest, call), () -> line(words, call));
        }
    }

    static boolean asksForHelp(List<String> words) {
        return words.stream().anyMatch("--help"::equalsIgnoreCase)
                || (words.size() == 2 && words.get(1).equals("-h"));
    }

    static boolean isPackTask(List<String> words) {
        return UserText.key(words.get(0)).equals("pack") && PackProgram.takes(words.subList(1, words.size()));
    }

    /** A line for a campaign: in words, or all of it as one argument. */
    private static void line(List<String> words, Program.Call call) {
        String name = words.size() == 1 ? words.get(0).strip().split("\\s", 2)[0] : words.get(0);
        if (Usages.find(name).isEmpty() && Programs.find(UserText.key(name)).isPresent()) {
            dispatch(
                    Words.split(Words.literal(words.get(0))).stream()
                            .map(Words.Word::text)
                            .toList(),
                    call);
            return;
        }
        Usage usage = Usages.find(name).orElseThrow(() -> Spelling.unknown("command", name, Help.names()));
        if (asksForHelp(words)) {
            Path file = call.campaign();
            World world = file == null || !Files.isRegularFile(file) ? null : Campaign.world(file);
            call.terminal()
                    .print(
                            world == null
                                    ? Help.of(usage, words, Packs.builtIn(), Games.played())
                                    : Help.of(usage, words, world.rulebook(), world.games()));
            return;
        }
        try (Campaign campaign = call.open(usage.name())) {
            CampaignLine.run(campaign, words.size() == 1 ? words.get(0) : Words.join(words), call.terminal());
        }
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
                            Refusal.quote(word) + " is one word too many.",
                            "See " + line.getCommandName() + " --help.");
        } catch (CommandLine.ParameterException e) {
            throw new Refusal(e.getMessage() + ".", "See " + line.getCommandName() + " --help.");
        }
        if (program.help) {
            line.usage(call.terminal().out(), CommandLine.Help.Ansi.OFF);
        } else {
            program.run(call);
        }
    }
}
