package peril.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.files.TextFile;
import peril.pack.Packs;
import peril.play.Command;
import peril.play.Event;
import peril.play.Play;
import peril.play.World;
import peril.text.Refusal;
import peril.text.Typed;

/** Lines that have all been read and checked, with the world they start from. It may be shared between threads. */
public record Script(World start, List<Step> steps) {
    /** A command and its place, such as {@code trek.peril:7}. */
    public record Step(String file, int line, Command command) {
        public String place() {
            return file + ":" + line;
        }
    }

    public Script {
        steps = List.copyOf(steps);
    }

    /** Reads a file, to be played on a fresh world. */
    public static Script read(Path file) {

        return parse(file.toString(), TextFile.read(file), World.fresh(Packs.builtIn()), Language.Context.beside(file));
    }

    /** Reads lines to be played on a fresh world. Packs are found from the working directory. */
    public static Script parse(String text) {
        return parse("script", text, World.fresh(Packs.builtIn()), Language.Context.in(Path.of(""), false));
    }

    /** Checks every line, in the world that the lines before it would leave, and plays none. */
    public static Script parse(String name, String text, World start, Language.Context context) {
        String file = Typed.printable(name);
        if (text.length() > TextFile.MOST_BYTES) {
            throw new Refusal("The script is over 10 MB. Split it.").at(file);
        }
        List<Step> steps = new ArrayList<>();
        World world = start;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            number++;
            try {
                List<Words.Word> words = Words.split(lines.next());
                if (!words.isEmpty()) {
                    Command command = Language.read(words, world, context);
                    world = command.rehearse(world);
                    steps.add(new Step(file, number, command));
                }
            } catch (Refusal refusal) {
                throw refusal.within(file + ":" + number);
            }
        }
        return new Script(start, steps);
    }

    /** Plays every line, and gives the world at the end. */
    public World play(Chance chance, Event.@Nullable Listener listener) {
        Play play = new Play(start, chance, listener);
        for (Step step : steps) {
            try {
                play.run(step.command());
            } catch (Refusal refusal) {
                throw refusal.at(step.place());
            }
        }
        return play.world();
    }
}
