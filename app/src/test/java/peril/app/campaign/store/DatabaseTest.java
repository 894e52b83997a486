package peril.app.campaign.store;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @Test
    void aNetworkPathsServerIsNoHostOfTheUri() {
        assertThat(Database.address(URI.create("file://server/share/a%20b"))).isEqualTo("file:////server/share/a%20b");
        assertThat(Database.address(URI.create("file:///C:/a"))).isEqualTo("file:///C:/a");
    }

    @Test
    void aCommitWaitsForTheDriveItself(@TempDir Path folder) {
        Schema.create(folder.resolve("a"), FileMode.USUAL, unfilled -> {});
        try (Database database = Schema.open(folder.resolve("a"))) {
            assertThat(database.number("PRAGMA fullfsync")).isEqualTo(1);
        }
    }
}
