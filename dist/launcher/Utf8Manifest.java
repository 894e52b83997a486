import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Has Windows give each named launcher its arguments and its own path in UTF-8. Java would otherwise get them in the
 * system's code page, where Łucja becomes Lucja. The setting takes the place of those for windows, of which Peril has
 * none, so that nothing in the file moves.
 */
final class Utf8Manifest {
    private static final Pattern SETTINGS =
            Pattern.compile("<asmv3:windowsSettings.*?</asmv3:windowsSettings>", Pattern.DOTALL);
    private static final String UTF_8 = "<asmv3:windowsSettings>"
            + "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>"
            + "</asmv3:windowsSettings>";

    public static void main(String[] launchers) throws IOException {
        for (String name : launchers) {
            Path launcher = Path.of(name);
            Matcher settings = SETTINGS.matcher(Files.readString(launcher, StandardCharsets.ISO_8859_1));
            if (!settings.find() || settings.group().length() < UTF_8.length()) {
                throw new IOException(launcher + " has no room in its manifest for the code page.");
            }
            String padded = UTF_8 + " ".repeat(settings.group().length() - UTF_8.length());
            Files.writeString(launcher, settings.replaceFirst(padded), StandardCharsets.ISO_8859_1);
        }
    }
}
