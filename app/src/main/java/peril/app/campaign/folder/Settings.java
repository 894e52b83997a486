package peril.app.campaign.folder;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import peril.app.campaign.store.NewFile;

/** What is remembered between runs. It is only a convenience, so a file that cannot be read or written stops nothing. */
public final class Settings {
    private final Path file;

    Settings(Path file) {
        this.file = file;
    }

    /** Empty if it is not set. */
    public String get(String key) {
        return read().getProperty(key, "");
    }

    public synchronized void set(String key, String value) {
        Properties all = read();
        if (value.equals(all.setProperty(key, value))) {
            return;
        }
        try {
            StringWriter text = new StringWriter();
            all.store(text, null);
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            NewFile.replace(file, text.toString());
        } catch (IOException unwritable) {
            // The setting is lost, but play goes on.
        }
    }

    private Properties read() {
        Properties all = new Properties();
        try {
            all.load(new StringReader(Files.readString(file)));
            return all;
        } catch (IOException | IllegalArgumentException unreadable) {
            return new Properties();
        }
    }
}
