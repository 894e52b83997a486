package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.views.PlayerView;

class StoreTest extends AtTheTable {
    private static void sql(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    private static void assertRefusedAndUntouched(Path file, String why) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThat(peril("-c", file, "status").refused())
                .startsWith(file + ": ")
                .containsOnlyOnce(why)
                .hasLineCount(1);
        assertThat(peril("-c", file, "damage", "Doc", "1").refused()).contains(why);
        assertThat(peril("new", file).refused()).contains("exists already");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aMistypedPathMakesNoCampaign() {
        Path typo = folder.resolve("typo.campaign");
        assertThat(peril("-c", typo, "add", "Scout", "--hp", "3").refused()).contains("no such campaign");
        assertThat(typo).doesNotExist();
        assertThat(peril("new", typo.resolve("a")).refused()).contains("no such folder");
        assertThat(peril("-c", folder, "status").refused()).contains("not a file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b.campaign", "what#mode=ro&x%20.campaign", "file.db", "no-ending"})
    void aFileHasTheNameThatWasGivenAndIsWholeBetweenCommands(String name) throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        try (Campaign campaign = Campaign.create(own.resolve(name))) {
            campaign.execute("add Scout --hp 3");
            assertThat(own.toFile().list()).containsExactlyInAnyOrder(name, name + ".backup-1");
            assertThat(Campaign.world(Files.copy(own.resolve(name), folder.resolve("copy")))
                            .creatures())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "add Scout --hp 22\n"})
    void aTextFileIsNoCampaign(String text) throws IOException {
        assertRefusedAndUntouched(
                Files.writeString(folder.resolve("trek.peril"), text.repeat(50)), "not a Peril campaign");
    }

    @Test
    void anotherProgramsDatabaseIsNoCampaignEvenWithALogYetToBeFoldedIn() throws Exception {
        Path other = folder.resolve("other.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + other);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(
                    "PRAGMA journal_mode = WAL; CREATE TABLE campaign (name); INSERT INTO campaign VALUES (1)");
            Files.copy(other, folder.resolve("crashed.db"));
            Files.copy(folder.resolve("other.db-wal"), folder.resolve("crashed.db-wal"));
        }
        assertRefusedAndUntouched(other, "not a Peril campaign");
        assertRefusedAndUntouched(folder.resolve("crashed.db"), "not a Peril campaign");
    }

    @Test
    void aNewerCampaignIsLeftForANewerPeril() throws Exception {
        sql(gm.file(), "PRAGMA user_version = 99");
        assertRefusedAndUntouched(gm.file(), "A newer Peril wrote this");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE state SET record = substr(record, 1, 40)",
                "UPDATE state SET record = x''",
                "DELETE FROM state WHERE step > 1",
                "DELETE FROM move",
                "DROP TABLE pack",
                "UPDATE pack SET text = 'x: ['"
            })
    void aDamagedRecordIsReported(String damage) throws Exception {
        sql(gm.file(), damage);
        assertRefusedAndUntouched(gm.file(), "damaged");
    }

    @Test
    void aFileCutShortOrWrittenOverIsReported() throws IOException {
        byte[] bytes = Files.readAllBytes(gm.file());
        assertRefusedAndUntouched(
                Files.write(folder.resolve("short"), Arrays.copyOf(bytes, bytes.length / 2)), "damaged");
        Arrays.fill(bytes, 8192, 16384, (byte) 7);
        assertRefusedAndUntouched(Files.write(folder.resolve("scribbled"), bytes), "damaged");
    }

    @Test
    void twoTerminalsAtOnceBothSucceedInTurn() {
        gm.says("set Doc --hp 100");
        Runnable terminal = () -> IntStream.range(0, 15)
                .forEach(i -> peril("-c", gm.file(), "damage", "Doc", "1").done());
        CompletableFuture<Void> other = CompletableFuture.runAsync(terminal);
        terminal.run();
        other.join();
        assertThat(gm.hp("Doc")).isEqualTo(70);
    }

    @Test
    void aLargePartyIsNotStoredAgainForEachCommand() throws IOException {
        gm.campaign()
                .execute(Request.of(
                        "a crowd",
                        IntStream.range(0, 58)
                                .mapToObj(i -> "add C" + i + " --hp " + (20 + i))
                                .toList()));
        gm.says("damage all 1");
        int before = gm.says("export").length();
        gm.says("damage C7 2\ndamage C8 3");
        assertThat(gm.says("export").length() - before).isLessThan(3000);
        restart();
        assertThat(List.of(gm.hp("C6"), gm.hp("C7"), gm.hp("C8"))).containsExactly(25, 24, 24);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?s).*            | Name,HP           | not a Peril export
            (?s).*            | {"characters":{}} | not a Peril export
            "format": 3       | "format": 99      | A newer Peril
            (?s)"moves".*     |                   | damaged
            "id":3,"parent":2 | "id":3,"parent":3 | does not follow from its parent
            "hp":9            | "hp":"nine"       | wrong kind of value
            "cold-gear"       | "warm-gear"       | warm-gear
            "present": 3      | "present": 4      | has no present
            "next":2          | "next":1          | move 1
            """)
    void aBadExportMakesNoCampaign(String find, String replacement, String why) throws IOException {
        Path export = Files.writeString(
                folder.resolve("export.json"), gm.says("export").replaceFirst(find, Objects.toString(replacement, "")));
        Path file = folder.resolve("restored");
        assertThat(peril("restore", export, file).refused())
                .startsWith(export.toString())
                .contains(why)
                .hasLineCount(1);
        assertThat(file).doesNotExist();
    }

    @Test
    void neitherExportNorRestoreWritesOverAFile() throws IOException {
        Path export = folder.resolve("export.json");
        peril("-c", gm.file(), "export", export).done();
        byte[] before = Files.readAllBytes(gm.file());
        assertThat(peril("-c", gm.file(), "export", gm.file()).refused()).contains("exists already");
        assertThat(peril("-c", gm.file(), "restore", export).refused()).contains("exists already");
        assertThat(gm.file()).hasBinaryContent(before);
    }

    @Test
    void aPlayersSheetAndLogAreOfOneMomentWhileAnotherTerminalPlays() {
        gm.says("set Scout --hp 900\ndamage Scout 1");
        try (Gm other = Gm.at(gm.file())) {
            CompletableFuture<?> playing = CompletableFuture.runAsync(() -> other.says("damage Scout 1\n".repeat(150)));
            do {
                PlayerView view = PlayerView.of(gm.campaign(), "Scout");
                assertThat(view.log().get(view.log().size() - 1).text())
                        .contains(view.sheet().hp() + " of 900");
            } while (!playing.isDone());
            playing.join();
        }
    }
}
