package peril.files;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import peril.text.Refusal;
import peril.text.UserText;

/** Reads scripts, packs and tables: as a byte order mark says, or as UTF-8 if they are that, or else as windows-1252. */
public final class TextFile {
    public static final int MOST_BYTES = 10 * 1024 * 1024;

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** The library does not look at the last bytes of its buffer, so the buffer is this much longer than the file. */
    private static final int UNEXAMINED = 8;

    private TextFile() {}

    public static String read(Path file) {
        return read(file, remark -> {});
    }

    public static String read(Path file, Consumer<String> remarks) {
        return decode(bytes(file), file.toString(), remarks);
    }

    /** The file's bytes, refused when it is missing, unreadable or over the limit. */
    public static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new Refusal("The file is over 10 MB.", "Split it.").at(UserText.printable(file.toString()));
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new Refusal("There is no such file.", "Check the name and folder.")
                    .at(UserText.printable(file.toString()));
        } catch (IOException e) {
            throw new Refusal("This cannot be read.", "Name a file that you may read, not a folder.")
                    .at(UserText.printable(file.toString()));
        }
    }

    /** As {@link #decode}, but empty for a kind of file that is not text, such as a workbook. */
    public static String textIfAny(byte[] bytes, String name, Consumer<String> remarks) {
        return Signatures.kind(bytes).isPresent() ? "" : decode(bytes, name, remarks);
    }

    public static String decode(byte[] bytes, String name) {
        return decode(bytes, name, remark -> {});
    }

    /** Decodes the bytes. If the encoding had to be guessed, {@code remarks} is given a sentence that says so. */
    public static String decode(byte[] bytes, String name, Consumer<String> remarks) {
        Signatures.kind(bytes).ifPresent(kind -> {
            throw new Refusal(
                            "This is " + kind + ", which cannot be read here.",
                            "Save or export it as plain text, in UTF-8.")
                    .at(UserText.printable(name));
        });
        try (SmartEncodingInputStream in = new SmartEncodingInputStream(
                new ByteArrayInputStream(bytes), bytes.length + UNEXAMINED, WINDOWS_1252, false)) {
            // A decoder refuses what a reader would silently replace.
            String text = in.getEncoding()
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
            if (in.getEncoding().equals(WINDOWS_1252)) {
                remarks.accept(UserText.printable(name)
                        + " is not UTF-8, so it was read as windows-1252. If any letters are wrong, save it as UTF-8.");
            }
            return text;
        } catch (IOException e) {
            throw new Refusal("This is not text in a known encoding.", "Save it as UTF-8.")
                    .at(UserText.printable(name));
        }
    }
}
