package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was played in an open campaign outlives whatever becomes of its file. Each test takes the watcher's turns. */
class RescueTest extends AtTheTable {
    private byte[] earlier;

    @BeforeEach
    void copyTheFile() throws IOException {
        earlier = Files.readAllBytes(gm.file());
        gm.campaign().updateMirror();
    }

    private Path rescued() {
        return Path.of(gm.file() + ".rescued.backup");
    }

    private void putBack(boolean byRename) throws IOException {
        Path written = Files.write(byRename ? folder.resolve("copy") : gm.file(), earlier);
        Files.move(written, gm.file(), StandardCopyOption.ATOMIC_MOVE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theNoticeNamesAFileWithEveryCommandWhoeverGaveIt(boolean byRename) throws IOException {
        gm.says("damage Scout 1\n".repeat(14));
        peril("-c", gm.file(), "note from a terminal").done();
        String played = gm.everything();
        gm.campaign().updateMirror();
        putBack(byRename);
        gm.campaign().updateMirror();

        assertThatThrownBy(() -> gm.says("damage Doc 1"))
                .hasMessageContainingAll("replaced", "up to command 17", rescued() + " ", "Nothing was done");
        assertThat(gm.hp("Scout")).isEqualTo(22);
        peril("restore", rescued(), folder.resolve("again")).done();
        try (Gm again = Gm.at(folder.resolve("again"))) {
            assertThat(again.everything()).isEqualTo(played);
        }
    }

    @Test
    void eachVersionThatIsDisplacedIsKeptAndNamedUntilTheNextCommand() throws IOException {
        for (int damage = 1; damage <= 2; damage++) {
            gm.campaign().fileNotice();
            gm.says("damage Doc " + damage);
            gm.campaign().updateMirror();
            putBack(true);
            gm.campaign().updateMirror();
        }
        putBack(true);
        Path second = Path.of(gm.file() + ".rescued-2.backup");
        assertThat(gm.campaign().fileNotice().orElseThrow()).contains(second.toString());
        assertThat(Campaign.world(rescued()).creature("Doc").hp()).isEqualTo(8);
        assertThat(Campaign.world(second).creature("Doc").hp()).isEqualTo(7);
    }

    @Test
    void aVersionThatHasEverythingLeavesNothingToRescue() throws IOException {
        putBack(true);
        assertThat(gm.campaign().fileNotice().orElseThrow()).contains("It has all that was played here");
        assertThat(rescued()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 50, 5000})
    void aFileThatIsMissingOrHalfWrittenIsRescuedOnce(int bytes) throws IOException {
        gm.says("damage Doc 3");
        gm.campaign().updateMirror();
        Files.write(gm.file(), Arrays.copyOf(earlier, Math.max(0, bytes)));
        if (bytes < 0) {
            Files.delete(gm.file());
        }
        assertThatThrownBy(() -> gm.says("status"))
                .hasMessageContainingAll(
                        bytes < 0 ? "missing" : "half written", rescued().toString());
        putBack(false);
        assertThat(gm.campaign().fileNotice().orElseThrow()).contains(rescued().toString());
        assertThat(Campaign.world(rescued()).creature("Doc").hp()).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void afterAnyEveningTheRescuedFileHasEveryRowOfEveryTable(long seed) throws Exception {
        Evenings evening = new Evenings(seed);
        gm.says("undo\nundo");
        evening.party().forEach(gm::says);
        for (int i = 1; i <= 40; i++) {
            gm.tries(i % 6 == 0 ? "undo" : i % 13 == 0 ? "recover 3" : evening.anything(gm));
            if (i % 3 == 1) {
                gm.campaign().updateMirror();
            }
        }
        List<String> rows = rows(gm.file());
        putBack(false);
        gm.campaign().updateMirror();
        assertThat(rows(rescued())).hasSizeGreaterThan(100).isEqualTo(rows);
    }

    private static List<String> rows(Path file) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                ResultSet tables = connection.getMetaData().getTables(null, null, "%", new String[] {"TABLE"});
                Statement statement = connection.createStatement()) {
            while (tables.next()) {
                String table = tables.getString("TABLE_NAME");
                ResultSet row = statement.executeQuery("SELECT * FROM " + table);
                while (row.next()) {
                    StringBuilder text = new StringBuilder(table);
                    for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                        text.append(' ').append(row.getString(column));
                    }
                    rows.add(text.toString());
                }
            }
        }
        return rows.stream().sorted().toList();
    }
}
