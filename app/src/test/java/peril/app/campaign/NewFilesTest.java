package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.cli.Main;

/** The files that new, restore and export make are whole or absent, and as private as what they came from. */
@DisabledOnOs(OS.WINDOWS)
class NewFilesTest extends AtTheTable {
    @Test
    void everyCopyOfAPrivateCampaignIsPrivate() throws IOException {
        gm.says("note backed up while open to all\n".repeat(20));
        Files.setPosixFilePermissions(gm.file(), PosixFilePermissions.fromString("rw-------"));
        gm.says("note secret");
        Path export = folder.resolve("export.json");
        peril("-c", gm.file(), "export", export).done();
        peril("-c", gm.file(), "export", folder.resolve("party.csv")).done();
        peril("restore", export, folder.resolve("from-export")).done();
        peril("restore", gm.file() + ".backup-2", folder.resolve("from-backup")).done();
        gm.campaign().updateMirror();
        Files.delete(gm.file());
        gm.tries("note lost");

        try (Stream<Path> copies = Files.list(folder)) {
            assertThat(copies)
                    .hasSize(7)
                    .allSatisfy(copy -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
                            .isEqualTo("rw-------"));
        }
    }

    @ParameterizedTest
    @CsvSource({"restore, true", "restore, false", "export, true"})
    void aProgramThatIsStoppedLeavesNothingInTheWayOfTheNextTry(String verb, boolean killed) throws Exception {
        gm.campaign().execute(Request.of("a long night", Collections.nCopies(1000, "note Still here")));
        Path export = folder.resolve("export.json");
        peril("-c", gm.file(), "export", export).done();
        Path own = Files.createDirectory(folder.resolve("own"));
        Object[] line = verb.equals("restore")
                ? new Object[] {"restore", export, own.resolve("made")}
                : new Object[] {"-c", gm.file(), "export", own.resolve("made")};
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.sqlite.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        Process process = new ProcessBuilder(Stream.concat(java, Stream.of(line))
                        .map(String::valueOf)
                        .toList())
                .start();
        while (process.isAlive() && own.toFile().list().length == 0) {
            TimeUnit.MILLISECONDS.sleep(1);
        }
        if (killed) {
            process.destroyForcibly();
        } else {
            process.destroy();
        }
        assertThat(process.waitFor()).isNotZero();

        assertThat(own.resolve("made")).doesNotExist();
        peril(line).done();
        assertThat(own.toFile().list()).containsExactly("made");
    }

    @Test
    void aDeletedCampaignsJournalIsNotRolledIntoANewOne() throws IOException {
        Path file = folder.resolve("again");
        Path journal = Files.writeString(Path.of(file + "-journal"), "left by a crash");
        peril("new", file).done();
        assertThat(journal).doesNotExist();
    }
}
