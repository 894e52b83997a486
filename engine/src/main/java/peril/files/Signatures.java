package peril.files;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Files that people mistake for text, known by their first bytes. */
final class Signatures {
    private static final int LENGTH = 16;
    private static final Map<String, Pattern> KINDS = Map.of(
            "a PDF",
            start("%PDF-"),
            "a picture",
            start(
                    "\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|RIFF....WEBP|II\\*\\x00|MM\\x00\\*|BM....\\x00\\x00|....ftyp(hei|mif|avi)"),
            "a zip archive or an office document",
            start("PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0"),
            "a compressed archive",
            start("\\x1F\\x8B|Rar!\\x1A|7z\\xBC\\xAF"),
            "a Rich Text document",
            start("\\{\\\\rtf"),
            "text in UTF-32",
            start("\\xFF\\xFE\\x00\\x00|\\x00\\x00\\xFE\\xFF"),
            "a campaign or another database",
            start("SQLite format 3"));

    private Signatures() {}

    private static Pattern start(String bytes) {
        return Pattern.compile(bytes, Pattern.DOTALL);
    }

    /** What the file is, such as "a PDF"; empty if it may be text. */
    static Optional<String> kind(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, LENGTH), StandardCharsets.ISO_8859_1);
        return KINDS.entrySet().stream()
                .filter(kind -> kind.getValue().matcher(start).lookingAt())
                .map(Map.Entry::getKey)
                .findAny();
    }
}
