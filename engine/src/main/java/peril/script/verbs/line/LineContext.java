package peril.script.verbs.line;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import peril.files.TextFile;
import peril.text.Refusal;

/**
 * Where a line is being read.
 *
 * @param packs finds the file that the pack command names
 * @param live whether the world is the real one, as in a campaign, and not a rehearsal
 */
public record LineContext(Function<String, PackFile> packs, boolean live) {
    /** For a script: packs are files, relative to the script's own. */
    public static LineContext beside(Path script) {
        return beside(script, remark -> {});
    }

    /** The same, but tells {@code remarks} each time that a pack's encoding has to be guessed. */
    public static LineContext beside(Path script, Consumer<String> remarks) {
        return in(Objects.requireNonNullElse(script.getParent(), Path.of("")), false, remarks);
    }

    /** For where no file may be read: a line that names one is refused in these words. */
    public static LineContext withoutFiles(String why, boolean live) {
        return new LineContext(
                name -> {
                    throw new Refusal(why);
                },
                live);
    }

    /** Packs are files, relative to this folder. */
    public static LineContext in(Path folder, boolean live) {
        return in(folder, live, remark -> {});
    }

    /** The same, but tells {@code remarks} each time that a pack's encoding has to be guessed. */
    public static LineContext in(Path folder, boolean live, Consumer<String> remarks) {
        return new LineContext(
                name -> {
                    try {
                        Path file = folder.resolve(name.replace('\\', '/'));
                        return new PackFile(file.toString(), TextFile.read(file, remarks));
                    } catch (InvalidPathException e) {
                        throw new Refusal(Refusal.quote(name) + " cannot be a file's name here.", "Rename the pack.");
                    }
                },
                live);
    }
}
