package peril.app.campaign.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * Makes files whole or not at all, and never over another. Each is written under another name and then renamed, so a
 * program that is killed leaves nothing in the way of the next try.
 */
public final class NewFile {
    private static final String UNFINISHED = ".unfinished-";

    /** Writes to the empty file that it is given. */
    @FunctionalInterface
    interface Filling {
        void fill(Path unfinished) throws IOException;
    }

    private NewFile() {}

    static void make(Path file, FileMode mode, Filling filling) {
        if (File.separatorChar == '\\' && isDevice(String.valueOf(file.getFileName()))) {
            throw new Refusal("Windows keeps this name for a device.", "Choose another name.").at(place(file));
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(file);
        }
        Path unfinished = Path.of(file + UNFINISHED + ProcessHandle.current().pid());
        List<Path> litter = List.of(unfinished, Database.journalOf(unfinished));
        try {
            sweep(file);
            litter.forEach(each -> each.toFile().deleteOnExit()); // For Ctrl-C.
            filling.fill(mode.create(unfinished));
            force(unfinished);
            Moves.move(unfinished, file);
        } catch (FileAlreadyExistsException e) {
            throw taken(file);
        } catch (NoSuchFileException e) {
            throw new Refusal("There is no such folder.", "Make it first, or choose another.").at(place(file));
        } catch (IOException e) {
            throw unwritable(file, e);
        } finally {
            litter.forEach(each -> each.toFile().delete());
        }
    }

    /** On Windows, whatever is written to such a name goes to the console, to a port or nowhere. */
    static boolean isDevice(String name) {
        return name.matches("(?is)(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\\..*)?");
    }

    /** Removes what programs that were killed had begun. A later program may have been given the same process id. */
    private static void sweep(Path file) throws IOException {
        Pattern begun = Pattern.compile(Pattern.quote(file.getFileName() + UNFINISHED) + "(\\d{1,18})(-journal)?");
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(folderOf(file))) {
            for (Path each : folder) {
                Matcher name = begun.matcher(String.valueOf(each.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1)))
                                .map(ProcessHandle.current()::equals)
                                .orElse(true)) {
                    Files.deleteIfExists(each);
                }
            }
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    static void force(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** Writes the lines that {@code author} gives, as UTF-8. They are on disk when this returns. */
    public static void write(Path file, Consumer<Consumer<String>> author) {
        write(file, FileMode.USUAL, author);
    }

    /** The same for lines that hold the secrets of {@code source}, and are for none to read who may not read that. */
    public static void write(Path file, Path source, Consumer<Consumer<String>> author) {
        write(file, FileMode.of(source), author);
    }

    private static void write(Path file, FileMode mode, Consumer<Consumer<String>> author) {
        make(file, mode, unfinished -> {
            try (Writer writer = Files.newBufferedWriter(unfinished)) {
                author.accept(line -> {
                    try {
                        writer.append(line).append('\n');
                    } catch (IOException e) {
                        throw unwritable(file, e);
                    }
                });
            }
        });
    }

    /** Writes a small file whole, over any earlier one, for its owner alone to read. */
    public static void replace(Path file, String text) throws IOException {
        Path next = Files.createTempFile(folderOf(file), ".peril", null);
        try {
            Moves.move(Files.writeString(next, text), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
    }

    private static String place(Path file) {
        return UserText.printable(file.toString());
    }

    static Refusal taken(Path file) {
        return new Refusal("This exists already, and is left untouched.", "Choose another name.").at(place(file));
    }

    private static UncheckedIOException unwritable(Path file, IOException cause) {
        return new UncheckedIOException(
                file + ": This cannot be made. Choose a folder that has room, and that you may write to.", cause);
    }
}
