package peril.app.imports;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** One small character in each format. */
public final class Samples {
    public static final List<String> ALL = List.of(
            "beyond.json",
            "pathbuilder.json",
            "dnd5e.json",
            "pf2e.json",
            "d35e.json",
            "herolab.xml",
            "5e.txt",
            "pf2e.txt",
            "d20.txt");

    private Samples() {}

    public static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Samples.class.getResourceAsStream("samples/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sample with each text replaced by the next. Single quotes stand for double ones. */
    public static String edited(String name, String... pairs) {
        String text = text(name);
        for (int i = 0; i < pairs.length; i += 2) {
            if (!text.contains(Drafts.json(pairs[i]))) {
                throw new AssertionError(name + " has no " + pairs[i]);
            }
            text = text.replace(Drafts.json(pairs[i]), Drafts.json(pairs[i + 1]));
        }
        return text;
    }
}
