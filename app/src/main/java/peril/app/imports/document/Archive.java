package peril.app.imports.document;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import peril.text.Refusal;

/** A zip file, such as a workbook or a portfolio. */
public final class Archive {
    private static final int MOST_UNZIPPED = 20 * 1024 * 1024;

    private Archive() {}

    public static boolean isOne(byte[] bytes) {
        return bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
    }

    /** Each part by its name. Sizes are counted as the parts are read, since those that the file declares may be false. */
    public static Map<String, byte[]> parts(byte[] bytes) {
        Map<String, byte[]> parts = new LinkedHashMap<>();
        int left = MOST_UNZIPPED;
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] part = in.readNBytes(left + 1);
                    left -= part.length;
                    if (left < 0) {
                        throw new Refusal("This unzips to over 20 MB.", "Copy what you need to a file of its own.");
                    }
                    if (parts.put(entry.getName(), part) != null) {
                        throw new IOException("Two parts have one name.");
                    }
                }
            }
        } catch (IOException e) {
            throw new Refusal(
                    "This is damaged or cut short.", "Open it in the program that made it, and save it again.");
        }
        return parts;
    }
}
