package peril.app.campaign.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * What the file system says of a file, which changes when anyone writes or replaces it.
 *
 * @param identity the same for as long as it is the same file; empty if there is none
 */
record FileStamp(String identity, String contents) {
    static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            Object key = attributes.fileKey();
            return new FileStamp(
                    String.valueOf(key != null ? key : file.toRealPath()),
                    attributes.size() + " " + attributes.lastModifiedTime().toInstant());
        } catch (IOException missing) {
            return new FileStamp("", "");
        }
    }

    // Used in place of equals, whose generated code is slow to start.
    boolean matches(FileStamp other) {
        return identity.equals(other.identity) && contents.equals(other.contents);
    }
}
