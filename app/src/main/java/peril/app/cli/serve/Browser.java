package peril.app.cli.serve;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/** Opens a page by the system's own opener, as a small runtime has no java.desktop. */
public final class Browser {
    private Browser() {}

    /** Whether the opener could be started. */
    public static boolean open(String link) {
        String system = System.getProperty("os.name", "");
        ProcessBuilder opener = system.startsWith("Windows")
                ? onWindows(link)
                : new ProcessBuilder(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            opener.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * The opener takes only the letters of the system's code page, so a file is named from within its folder. No browser
     * is started in Peril's own folder, which could then not be deleted.
     */
    private static ProcessBuilder onWindows(String link) {
        File page = link.startsWith("file:") ? Path.of(URI.create(link)).toFile() : null;
        return new ProcessBuilder("rundll32", "url.dll,FileProtocolHandler", page == null ? link : page.getName())
                .directory(page == null ? new File(System.getProperty("java.io.tmpdir")) : page.getParentFile());
    }
}
