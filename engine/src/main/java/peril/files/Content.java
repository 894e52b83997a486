package peril.files;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a user hands over: a file's bytes, or text that was typed or pasted, and so has no encoding to find. */
public final class Content {
    private final byte @Nullable [] bytes;
    private final String typed;

    private Content(byte @Nullable [] bytes, String typed) {
        this.bytes = bytes;
        this.typed = typed;
    }

    public static Content of(byte[] bytes) {
        return new Content(bytes, "");
    }

    public static Content of(String text) {
        return new Content(null, text);
    }

    /** Empty for text. */
    public Optional<byte[]> bytes() {
        return Optional.ofNullable(bytes);
    }

    /** In bytes or in letters. */
    public int length() {
        return bytes == null ? typed.length() : bytes.length;
    }

    /** As {@link TextFile#decode} gives it, if it is a file. */
    public String text(String name, Consumer<String> remarks) {
        return bytes == null ? typed : TextFile.decode(bytes, name, remarks);
    }
}
