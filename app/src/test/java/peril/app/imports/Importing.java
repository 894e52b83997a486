package peril.app.imports;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import peril.dice.SeededDice;
import peril.pack.Packs;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.world.World;

/** Imports into a world, for the tests of each kind of file. */
public final class Importing {
    public static final World EMPTY = World.fresh(Packs.builtIn());

    private Importing() {}

    public static Import read(String text, World world) {
        return Import.read("party", text.getBytes(StandardCharsets.UTF_8), world);
    }

    public static Import read(String text) {
        return read(text, EMPTY);
    }

    public static World play(World world, List<String> lines) {
        return Script.parse("lines", String.join("\n", lines), world, LineContext.in(Path.of(""), true))
                .play(new SeededDice(1), null);
    }

    public static String refused(String text) {
        return refused(text.getBytes(StandardCharsets.UTF_8), EMPTY);
    }

    public static String refused(byte[] bytes, World world) {
        try {
            throw new AssertionError("Read as " + Import.read("party", bytes, world));
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }
}
