package peril.app.campaign.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that belong to a campaign, known by their names: its own, and the backups beside it. */
public final class CampaignFiles {
    private static final Pattern BACKUP =
            Pattern.compile("(.+)\\.(?:backup-\\d|(format|earlier|rescued)[-\\d]*\\.backup)");

    /** Why a backup was made. */
    public enum Copy {
        ROLLING,
        /** Before an upgrade from an older format. */
        FORMAT,
        /** It was of a deleted campaign that had this name. */
        EARLIER,
        RESCUED
    }

    private CampaignFiles() {}

    /** The list is empty if the folder is gone or cannot be read. */
    public static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    public static List<Path> backupsOf(Path file) {
        return in(NewFile.folderOf(file)).stream()
                .filter(each ->
                        originalOf(each).filter(file.toAbsolutePath()::equals).isPresent())
                .toList();
    }

    /** The campaign of which this is a backup, if it is one. */
    public static Optional<Path> originalOf(Path backup) {
        Matcher name = BACKUP.matcher(String.valueOf(backup.getFileName()));
        try {
            return name.matches() ? Optional.of(backup.resolveSibling(name.group(1))) : Optional.empty();
        } catch (InvalidPathException inAnotherEncoding) {
            return Optional.empty();
        }
    }

    public static Copy kindOf(Path backup) {
        Matcher name = BACKUP.matcher(String.valueOf(backup.getFileName()));
        return name.matches() && name.group(2) != null
                ? Copy.valueOf(name.group(2).toUpperCase(Locale.ROOT))
                : Copy.ROLLING;
    }

    /** Renames a campaign that is closed, within its folder. A backup that cannot follow stays under the old name. */
    public static void rename(Path from, Path to) {
        List<Path> backups = backupsOf(from);
        try {
            // Where letter case does not count, the new name may be this same file's.
            if (!Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
                Backups.setAside(to);
                Files.deleteIfExists(Database.journalOf(to));
            } else if (!Files.isSameFile(from, to)) {
                throw NewFile.taken(to);
            }
            Moves.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    from + ": This cannot be renamed. Close any other program that has it open, and try again.", e);
        }
        for (Path backup : backups) {
            Path renamed = Path.of(to
                    + backup.toString()
                            .substring(from.toAbsolutePath().toString().length()));
            try {
                Moves.move(backup, renamed);
            } catch (IOException leftBehind) {
                // It is still a whole campaign, and is listed under the old name.
            }
        }
    }
}
