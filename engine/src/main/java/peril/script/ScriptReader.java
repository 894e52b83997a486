package peril.script;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.text.Place;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** Reads a script line by line, each in the world that the lines before it would leave. */
final class ScriptReader implements Iterator<Script.Statement> {
    private final String file;
    private final Iterator<String> lines;
    private final LineContext context;
    private World world;
    private int number;
    private Script.@Nullable Statement ahead;

    ScriptReader(String file, String text, World start, LineContext context) {
        this.file = file;
        this.lines = text.lines().iterator();
        this.context = context;
        this.world = start;
    }

    @Override
    public boolean hasNext() {
        while (ahead == null && lines.hasNext()) {
            number++;
            try {
                List<Words.Word> words = Words.split(lines.next());
                if (!words.isEmpty()) {
                    Command command = Language.read(words, world, context);
                    long at = world.now();
                    world = command.rehearse(world);
                    ahead = new Script.Statement(
                            file, number, at, command, other -> Language.read(words, other, context));
                }
            } catch (Refusal refusal) {
                throw refusal.within(new Place(file, number));
            }
        }
        return ahead != null;
    }

    @Override
    public Script.Statement next() {
        Script.Statement step = hasNext() ? ahead : null;
        if (step == null) {
            throw new NoSuchElementException();
        }
        ahead = null;
        return step;
    }
}
