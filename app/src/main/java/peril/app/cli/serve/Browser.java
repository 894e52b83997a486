package peril.app.cli.serve;

import java.io.IOException;
import java.util.List;

/** Opens a page by the system's own opener, as a small runtime has no java.desktop. */
public final class Browser {
    private Browser() {}

    /** Whether the opener could be started. */
    public static boolean open(String link) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
