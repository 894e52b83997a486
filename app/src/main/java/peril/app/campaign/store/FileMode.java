package peril.app.campaign.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;

/**
 * Who may read and write a file that holds secrets. A copy is never more widely readable, even while it is being
 * written.
 */
record FileMode(Set<PosixFilePermission> allowed) {
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rw-------");

    /** Whatever the user's umask allows. */
    static final FileMode USUAL = new FileMode(PosixFilePermissions.fromString("rw-rw-rw-"));

    /**
     * The mode for a copy of this file. The owner can always write to it. If the file is gone, only the owner can
     * read it.
     */
    static FileMode of(Path file) {
        Set<PosixFilePermission> allowed = EnumSet.copyOf(OWNER);
        try {
            allowed.addAll(hasModes(file) ? Files.getPosixFilePermissions(file) : Set.of());
        } catch (IOException gone) {
            return new FileMode(OWNER);
        }
        allowed.retainAll(USUAL.allowed);
        return new FileMode(allowed);
    }

    private static boolean hasModes(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    Path create(Path file) throws IOException {
        return hasModes(file)
                ? Files.createFile(file, PosixFilePermissions.asFileAttribute(allowed))
                : Files.createFile(file);
    }

    /** What both allow. */
    FileMode and(FileMode other) {
        Set<PosixFilePermission> both = EnumSet.copyOf(allowed);
        both.retainAll(other.allowed);
        return new FileMode(both);
    }

    boolean isWiderThan(FileMode other) {
        return !other.allowed.containsAll(allowed);
    }

    /** Removes from an earlier copy any permission that this mode does not allow. */
    void narrow(Path copy) throws IOException {
        if (of(copy).isWiderThan(this)) {
            Set<PosixFilePermission> kept = Files.getPosixFilePermissions(copy);
            kept.retainAll(allowed);
            Files.setPosixFilePermissions(copy, kept);
        }
    }
}
