package peril.app.campaign;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files as earlier releases wrote them. Never write them again: a new format adds its own. */
final class Frozen {
    private Frozen() {}

    static Path copy(String name, Path folder) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream in = Frozen.class.getResourceAsStream(name)) {
            Files.copy(in, file);
        }
        return file;
    }

    /** Opens a campaign, or restores an export. */
    static Gm thaw(String name, Path folder) throws IOException {
        Path file = copy(name, folder);
        Path restored = folder.resolve("restored");
        return name.endsWith(".json") ? new Gm(Campaign.restore(file, restored), restored) : Gm.at(file);
    }
}
