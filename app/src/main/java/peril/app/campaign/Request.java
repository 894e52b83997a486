package peril.app.campaign;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import peril.files.Content;
import peril.files.TextFile;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * Lines to be played as one undo step, all or none.
 *
 * @param label what {@code undo} calls it
 * @param lines none has a comment: a {@code #} in one is text
 * @param revision if present, the request is refused once more than players' acts have followed it
 * @param files the bytes of a file that a line names
 * @param texts what was typed or pasted, by the name that a line gives it
 */
public record Request(
        String label,
        List<String> lines,
        OptionalLong revision,
        Function<String, byte[]> files,
        Map<String, String> texts) {
    public Request {
        lines = lines.stream().map(Words::literal).toList();
    }

    public Request(String label, List<String> lines, OptionalLong revision, Function<String, byte[]> files) {
        this(label, lines, revision, files, Map.of());
    }

    public static Request of(String line) {
        return of(line, List.of(line));
    }

    /** Files are found from the working directory. */
    public static Request of(String label, List<String> lines) {
        return new Request(label, lines, OptionalLong.empty(), Request::read);
    }

    private static byte[] read(String name) {
        try {
            return TextFile.bytes(Path.of(name));
        } catch (InvalidPathException e) {
            throw new Refusal(Refusal.quote(name) + " cannot be a file's name here.", "Rename it.");
        }
    }

    public Request at(long expected) {
        return new Request(label, lines, OptionalLong.of(expected), files, texts);
    }

    /** With uploaded files, which are then the only ones that a line may name. */
    public Request with(Map<String, byte[]> uploads) {
        return new Request(
                label,
                lines,
                revision,
                asked -> uploads.entrySet().stream()
                        .filter(upload -> UserText.key(upload.getKey()).equals(UserText.key(asked)))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElseThrow(() -> Spelling.unknown("file", asked, List.copyOf(uploads.keySet()))),
                texts);
    }

    /** With text that was typed or pasted, which a line names as it would a file. */
    public Request withTexts(Map<String, String> named) {
        return new Request(label, lines, revision, files, Map.copyOf(named));
    }

    /** Whether any of its lines is this command. */
    public boolean gives(String verb) {
        return lines.stream()
                .anyMatch(line -> Words.split(line).stream()
                        .limit(1)
                        .anyMatch(first -> UserText.key(first.text()).equals(verb)));
    }

    Content content(String name) {
        return texts.entrySet().stream()
                .filter(text -> UserText.key(text.getKey()).equals(UserText.key(name)))
                .map(text -> Content.of(text.getValue()))
                .findFirst()
                .orElseGet(() -> Content.of(files.apply(name)));
    }
}
