package peril.app.campaign.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import peril.app.campaign.store.CampaignFiles;

/**
 * A campaign on disk, as far as can be told without opening it.
 *
 * @param played when it last changed; empty if its file is gone
 * @param backups the newest first
 */
public record SavedCampaign(Path file, Optional<Instant> played, List<Backup> backups) {
    public record Backup(Path file, CampaignFiles.Copy kind, Instant made) {}

    static SavedCampaign of(Path file) {
        return new SavedCampaign(
                file,
                changed(file),
                CampaignFiles.backupsOf(file).stream()
                        .flatMap(backup ->
                                changed(backup)
                                        .map(made -> new Backup(backup, CampaignFiles.kindOf(backup), made))
                                        .stream())
                        .sorted(Comparator.comparing(Backup::made).reversed())
                        .toList());
    }

    private static Optional<Instant> changed(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(Files.getLastModifiedTime(file).toInstant())
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    public String name() {
        return CampaignName.of(file);
    }
}
