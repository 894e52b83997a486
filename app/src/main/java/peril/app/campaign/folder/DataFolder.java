package peril.app.campaign.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.store.CampaignFiles;
import peril.text.Refusal;

/** The campaigns that the web may reach: those in the GM's data folder, and those that have been served from elsewhere. */
public final class DataFolder {
    private static final String USUAL = "campaign";
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 20;

    private final Path path;
    private final Settings settings;

    public DataFolder(Path path) {
        this.path = path.toAbsolutePath().normalize();
        this.settings = new Settings(this.path.resolve("settings.properties"));
    }

    /** The same folder from wherever Peril is started. */
    public static DataFolder of(Map<String, String> environment) {
        return new DataFolder(Stream.of("XDG_DATA_HOME", "APPDATA")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElseGet(() ->
                        Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "share"))
                .resolve("peril"));
    }

    public Path path() {
        return path;
    }

    /** Creates the folder if need be, and returns its path. */
    public Path made() {
        try {
            return Files.createDirectories(path);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    path
                            + " cannot be made, and Peril keeps its campaigns there. Check that nothing else has that name, and that you may write to its folder.",
                    e);
        }
    }

    public Settings settings() {
        return settings;
    }

    /** The campaign that a GM starts with, before choosing any. */
    public Path first() {
        return path.resolve("table" + CampaignName.SUFFIX);
    }

    /** The campaign that was last chosen on the web. */
    public Optional<Path> chosen() {
        return paths(USUAL).findFirst();
    }

    public void choose(Path file) {
        settings.set(USUAL, file.toUri().toString());
    }

    /** Remembers a campaign that was served, so that the web can open it again. */
    public void noteServed(Path file) {
        if (!holds(file)) {
            settings.set(
                    RECENT,
                    Stream.concat(Stream.of(file), paths(RECENT))
                            .distinct()
                            .limit(MOST_RECENT)
                            .map(each -> each.toUri().toString())
                            .collect(Collectors.joining(" ")));
        }
    }

    private Stream<Path> paths(String key) {
        return Stream.of(settings.get(key).split(" "))
                .filter(uri -> !uri.isEmpty())
                .flatMap(DataFolder::parsed);
    }

    private static Stream<Path> parsed(String uri) {
        try {
            return uri.startsWith("file:") ? Stream.of(Path.of(URI.create(uri))) : Stream.empty();
        } catch (IllegalArgumentException garbled) {
            return Stream.empty();
        }
    }

    public boolean holds(Path file) {
        return path.equals(file.getParent());
    }

    /** The one that is open, and then the others, the latest played first. One that is gone is listed if it left a backup. */
    public List<SavedCampaign> campaigns(Path open) {
        Stream<SavedCampaign> others = Stream.concat(inside(), paths(RECENT))
                .distinct()
                .filter(file -> !file.equals(open))
                .map(SavedCampaign::of)
                .filter(saved -> saved.played().isPresent() || !saved.backups().isEmpty())
                .sorted(Comparator.comparing(
                                (SavedCampaign saved) -> saved.played().orElse(Instant.MIN))
                        .reversed());
        return Stream.concat(Stream.of(SavedCampaign.of(open)), others).toList();
    }

    private Stream<Path> inside() {
        return CampaignFiles.in(path).stream()
                .map(file -> CampaignFiles.originalOf(file).orElse(file))
                .filter(file -> file.toString().endsWith(CampaignName.SUFFIX));
    }

    /** The campaign here that has this name, as the web shows it or as its file has it. */
    public Optional<Path> called(String name) {
        return inside().filter(file -> Files.exists(file)
                        && (CampaignName.of(file).equalsIgnoreCase(name)
                                || String.valueOf(file.getFileName()).equalsIgnoreCase(name)))
                .findFirst();
    }

    /** The file for a campaign of this name, which no other campaign here has. {@code self} may have it already. */
    public Path fileFor(String name, Optional<Path> self) {
        Path file = CampaignName.in(made(), name);
        // Names that differ only in letter case would be one file on Windows or a Mac.
        if (isTaken(file, self)) {
            throw new Refusal(
                    "There is a campaign named " + Refusal.quote(CampaignName.of(file)) + " already.",
                    "Choose another name.");
        }
        return file;
    }

    /** The file for this name and a remark, as in "Winter (restored)", numbered if that is taken. */
    public Path freeFile(String name, String remark) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> CampaignName.ending(name, " (" + remark + (number == 1 ? "" : " " + number) + ")"))
                .map(free -> CampaignName.in(made(), free))
                .filter(file -> !isTaken(file, Optional.empty()))
                .findFirst()
                .orElseThrow();
    }

    private boolean isTaken(Path file, Optional<Path> self) {
        return CampaignFiles.in(path).stream()
                .anyMatch(other ->
                        !Optional.of(other).equals(self) && other.toString().equalsIgnoreCase(file.toString()));
    }
}
