package peril.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.files.TextFile;
import peril.pack.Packs;
import peril.play.Event;
import peril.play.Play;
import peril.script.verbs.line.LineContext;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.UntilArrival;
import peril.world.World;

/** A script whose lines have all been read and checked, with its starting point. It may be shared between threads. */
public record Script(StartingPoint startingPoint, Iterable<Statement> statements) {
    /**
     * Generous estimates of memory. An exposure holds its hazard's figures, and each skipped character holds a
     * reason.
     */
    private static final long STATEMENT_BYTES = 2048;

    private static final long NAME_BYTES = 64;

    /**
     * A command and its place, such as {@code trek.peril:7}.
     *
     * @param at the instant at which it was checked
     * @param reader reads the line again, in another world
     */
    public record Statement(String file, int line, long at, Command command, Function<World, Command> reader) {
        /**
         * The command to play now. The line is read again if orders have moved people, or dice the clock, since it
         * was checked.
         */
        public Command in(Play play) {
            if (command instanceof Command.Advance advance && advance.goal() != null) {
                // Do not read it again: if nobody is marching any more, the dice caused that, and the line is not at
                // fault.
                return Command.Advance.of(play.now() + UntilArrival.LONGEST, advance.through(), true);
            }
            return play.hasDiverged() || play.now() != at ? play.read(this, reader) : command;
        }

        /** Plays it. Any refusal is given this line as its place. */
        public void playIn(Play play) {
            try {
                play.run(in(play));
            } catch (Refusal refusal) {
                throw refusal.at(place());
            }
        }

        public Place place() {
            return new Place(file, line);
        }
    }

    /** Reads a file, to be played on a fresh world. */
    public static Script read(Path file) {
        return read(file, remark -> {});
    }

    /** The same, but tells {@code remarks} if the encoding of the script, or of a pack in it, had to be guessed. */
    public static Script read(Path file, Consumer<String> remarks) {
        return parse(
                file.toString(),
                TextFile.read(file, remarks),
                World.fresh(Packs.builtIn()),
                LineContext.beside(file, remarks));
    }

    /** Reads lines to be played on a fresh world. Packs are found from the working directory. */
    public static Script parse(String text) {
        return parse("script", text, World.fresh(Packs.builtIn()), LineContext.in(Path.of(""), false));
    }

    /** Checks every line, in the world that the lines before it would leave, and plays none. */
    public static Script parse(String name, String text, World start, LineContext context) {
        return parse(name, text, start, context, Runtime.getRuntime().maxMemory() / 4);
    }

    /**
     * If the commands would take more than {@code room} bytes, they are not kept, and are read again each time they
     * are played.
     */
    static Script parse(String name, String text, World start, LineContext context, long room) {
        String file = UserText.printable(name);
        if (text.length() > TextFile.MOST_BYTES) {
            throw new Refusal("The script is over 10 MB.", "Split it.").at(file);
        }
        Iterable<Statement> reading = () -> new ScriptReader(file, text, start, context);
        List<Statement> kept = new ArrayList<>();
        long bytes = 0;
        for (Statement statement : reading) {
            bytes += STATEMENT_BYTES
                    + (statement.command() instanceof Command.Each each
                            ? NAME_BYTES * (each.who().size() + each.skipped().size())
                            : 0);
            if (bytes <= room) {
                kept.add(statement);
            }
        }
        return new Script(StartingPoint.of(start), bytes <= room ? List.copyOf(kept) : reading);
    }

    /** As {@link #parse(String, String, World, LineContext)}, from what may be the middle of a command. */
    public static Script after(StartingPoint startingPoint, String name, String text, LineContext context) {
        return new Script(
                startingPoint, parse(name, text, startingPoint.world(), context).statements());
    }

    /** With one more command after the last line. {@code end} is the world as the lines leave it, with no die rolled. */
    public Script then(String name, World end, Function<World, Command> reader) {
        List<Statement> all = new ArrayList<>();
        statements.forEach(all::add);
        int line = all.isEmpty() ? 1 : all.get(all.size() - 1).line() + 1;
        all.add(new Statement(name, line, end.now(), reader.apply(end), reader));
        return new Script(startingPoint, all);
    }

    /** What is unfinished, and then each line's command. */
    public Iterable<Command> commands() {
        return () -> Stream.concat(
                        startingPoint.unfinished().stream(),
                        StreamSupport.stream(statements.spliterator(), false).map(Statement::command))
                .iterator();
    }

    /** Plays every line, and gives the world at the end. */
    public World play(Chance chance, Event.@Nullable Listener listener) {
        Play play = new Play(startingPoint.world(), startingPoint.thrown().apply(chance), listener);
        startingPoint.unfinished().forEach(play::run);
        for (Statement statement : statements) {
            statement.playIn(play);
        }
        return play.world();
    }
}
