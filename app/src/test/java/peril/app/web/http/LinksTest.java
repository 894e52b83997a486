package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.campaign.Campaign;
import peril.app.web.Served;

/** A link belongs to a character, and not to a name. */
class LinksTest {
    @TempDir
    Path folder;

    @Test
    void aLinkFollowsARenamingAndEndsWithItsCharacter() throws IOException {
        try (Served table = new Served(folder, "add Tom --hp 11", "damage Tom 3")) {
            URI old = table.player("Tom", "sheet");
            table.play("rename Tom Thomas");
            assertThat(ok(get(old))).contains("Thomas", "8 of 11");

            table.play("remove Thomas", "add TOM --hp 30", "dice TOM saves", "save TOM fort 10 --fail 1");
            assertThat(ok(get(old))).contains("not in the party").doesNotContain("TOM");
            assertThat(post(old.resolve("answer"), "ticket", table.ticket("TOM"), "shown", 9)
                            .statusCode())
                    .isEqualTo(409);
            assertThat(ok(get(table.player("TOM", "sheet"))))
                    .contains("Fortitude")
                    .doesNotContain("8 of 11");
        }
    }

    private static int status(URI link) {
        return get(link).statusCode();
    }

    @Test
    void aLinkNeverOpensWhoeverIsAddedInAnUndoneCharactersPlace() throws Exception {
        try (Served table = new Served(folder, Served.SCOUT, "add Doc --hp 11")) {
            URI old = table.player("Doc", "sheet");
            Served.Listening phone = Served.Listening.to(old.resolve("live"));
            assertThat(phone.next()).contains("11 hit points");
            table.play("undo");
            assertThat(phone.next()).contains("not in the party");
            table.play("redo");
            assertThat(phone.next()).contains("11 hit points");

            table.play("undo", "add Doc --hp 30");
            assertThat(phone.next()).doesNotContain("30 hit points");
            URI fresh = table.player("Doc", "sheet");
            assertThat(status(old)).isEqualTo(403);
            assertThat(ok(get(fresh))).contains("30 hit points");

            table.play("recover 3");
            assertThat(ok(get(old))).contains("11 hit points");
            assertThat(status(fresh)).isEqualTo(403);
        }
    }

    @Test
    void aLinkOutlivesCorrectionsButNotTheStrikingOfItsCharacter() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT, "damage Scout 1d4", "add Doc --hp 11")) {
            URI old = table.player("Doc", "sheet");
            table.play("reroll 1", "amend 3 add Doc --hp 12", "strike 2");
            assertThat(ok(get(old))).contains("12 hit points");
            table.play("strike 3", "add Doc --hp 30");
            assertThat(status(old)).isEqualTo(403);
        }
    }

    @Test
    void inAVersionThatWasPlayedElsewhereOnlyThoseFromBeforeAreTheSame() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT)) {
            Path laptop = Files.copy(table.file, folder.resolve("laptop"));
            peril("-c", laptop, "add Doc --hp 30").done();
            table.play("add Doc --hp 11");
            URI scout = table.player("Scout", "sheet");
            URI doc = table.player("Doc", "sheet");
            Files.move(laptop, table.file, StandardCopyOption.ATOMIC_MOVE);
            assertThat(Stream.of(table.gm("table"), scout, doc).map(LinksTest::status))
                    .containsExactly(200, 200, 403);
        }
    }

    @Test
    void aNewCampaignOfADeletedOnesNameHasItsOwnLinksAndARestoredOneItsOld() throws IOException {
        try (Served table = new Served(folder, Served.DOC)) {
            List<URI> old = List.of(table.gm("table"), table.player("Doc", "sheet"));
            Path export = folder.resolve("export.json");
            peril("-c", table.file, "export", export).done();

            startAfter(table, "new", "--seed", "7");
            table.play(Served.DOC);
            assertThat(old).extracting(LinksTest::status).containsOnly(403);

            for (Object source : List.of(export, table.file + ".earlier.backup")) {
                startAfter(table, "restore", source);
                assertThat(old).extracting(LinksTest::status).containsOnly(200);
            }
        }
    }

    /** Deletes the campaign, and serves the one that this makes under its name. */
    private static void startAfter(Served table, Object... making) throws IOException {
        table.stop();
        Files.delete(table.file);
        peril(Stream.concat(Stream.of(making), Stream.of(table.file)).toArray()).done();
        table.start();
    }

    /** Release 2.0.0 made it, with Scout, a Tom who was removed, and TOM. */
    private void serveOldCampaign(Served table, List<String> links) throws IOException {
        table.stop();
        try (InputStream in = Campaign.class.getResourceAsStream("format-2-links.campaign")) {
            Files.copy(in, table.file, StandardCopyOption.REPLACE_EXISTING);
        }
        Files.write(Path.of(table.file + ".links"), links);
        table.start();
    }

    @ParameterizedTest
    @ValueSource(strings = {" , Scout, Tom, TOM", "\t,\tscout,\ttom,\ttom#2"})
    void linksOfEarlierReleasesWorkForTheirOwnCharactersAlone(String owners) throws IOException {
        try (Served table = new Served(folder)) {
            List<String> kept = List.of(owners.split(",", -1));
            serveOldCampaign(
                    table,
                    IntStream.range(0, 4).mapToObj(i -> token(i) + kept.get(i)).toList());
            table.play("amend 1 add Scout --hp 23");
            assertThat(List.of(table.gm(""), table.player("Scout", ""), table.player("TOM", "")))
                    .map(Served::token)
                    .containsExactly(token(0), token(1), token(3));
            assertThat(get(table.gm("/player/" + token(2) + "/sheet")).body()).doesNotContain("TOM", "hit points");

            table.play("undo", "undo", "undo", "undo", "undo", "add TOM --hp 31");
            assertThat(status(table.gm("/player/" + token(3) + "/sheet"))).isEqualTo(403);
        }
    }

    @Test
    void linksOfAnEarlierReleaseOpenNoCampaignThatWasMadeSince() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT)) {
            table.stop();
            Files.write(Path.of(table.file + ".links"), List.of(token(0) + "\t", token(1) + "\tscout"));
            table.start();
            assertThat(status(table.gm("/gm/" + token(0) + "/table"))).isEqualTo(403);
            assertThat(status(table.gm("/player/" + token(1) + "/sheet"))).isEqualTo(403);
        }
    }

    private static String token(int digit) {
        return String.valueOf(digit).repeat(32);
    }
}
