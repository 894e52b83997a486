package peril.app.campaign.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.Campaign;

/** What can be tried on any system. dist/try-windows tries the rest under Wine. */
class WindowsRulesTest {
    private final AtomicInteger tries = new AtomicInteger();

    @Test
    void aBackupIsMovedOnceTheVirusScannerLetsGo() throws IOException {
        Moves.retry(5, () -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("pass.campaign.backup-1");
            }
        });
        assertThat(tries).hasValue(3);
    }

    @Test
    void aFileThatStaysOpenIsGivenUp() {
        assertThatThrownBy(() -> Moves.retry(2, () -> refuse(new AccessDeniedException("pass.campaign"))))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(tries).hasValue(2);
    }

    @Test
    void aNameThatIsTakenIsNotWaitedFor() {
        assertThatThrownBy(() -> Moves.retry(5, () -> refuse(new FileAlreadyExistsException("pass.campaign"))))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(tries).hasValue(1);
    }

    private void refuse(IOException why) throws IOException {
        tries.incrementAndGet();
        throw why;
    }

    @Test
    void aCampaignForAConventionCannotBeCalledCon() {
        assertThat(List.of("Con.campaign", "NUL", "aux .json", "com1.a.b")).allMatch(NewFile::isDevice);
        assertThat(List.of("Con 2027.campaign", "Conan.campaign", "com10", "a.con"))
                .noneMatch(NewFile::isDevice);
    }

    @Test
    void aFileThatWasLetGoIsWrittenAsSafelyAsBefore(@TempDir Path folder) {
        Path file = folder.resolve("pass.campaign");
        Campaign.create(file).close();
        Database database = Schema.open(file);
        try (database) {
            long safety = database.number("PRAGMA synchronous");
            database.release();
            assertThat(database.number("PRAGMA synchronous")).isEqualTo(safety).isEqualTo(3);
        }
        assertThatThrownBy(() -> database.number("PRAGMA synchronous")).isInstanceOf(UncheckedIOException.class);
    }
}
