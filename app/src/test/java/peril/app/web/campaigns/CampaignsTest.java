package peril.app.web.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;
import static peril.app.web.Served.send;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.Campaign;
import peril.app.web.Served;

class CampaignsTest {
    @TempDir
    Path elsewhere;

    private Served table;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder, Served.SCOUT, Served.DOC);
    }

    @AfterEach
    void close() {
        table.close();
    }

    private Document page() {
        return Jsoup.parse(ok(get(table.gm("campaigns"))));
    }

    private static HttpResponse<String> browse(URI page) {
        return send(HttpRequest.newBuilder(page).header("Accept", "text/html"));
    }

    private List<String> listed() {
        return page().select("article").eachAttr("aria-label");
    }

    private Element card(String name) {
        return page().select("article").stream()
                .filter(card -> card.attr("aria-label").equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Sends a form, and gives the page that the browser is sent on to. */
    private String follow(HttpResponse<String> reply) {
        ok(reply);
        return ok(
                get(reply.uri().resolve(reply.headers().firstValue("Peril-Next").orElseThrow())));
    }

    private String start(String name) {
        return follow(post(table.gm("new-campaign"), "name", name));
    }

    private String open(String name) {
        return follow(post(
                table.gm("open-campaign"),
                "campaign",
                card(name).select("button[name=campaign]").val()));
    }

    private static String refused(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(400);
        return reply.body();
    }

    private HttpResponse<String> upload(String file, byte[] bytes, String name) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(("--cut\r\nContent-Disposition: form-data; name=\"name\"\r\n\r\n" + name
                        + "\r\n--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + file
                        + "\"\r\n\r\n")
                .getBytes(StandardCharsets.UTF_8));
        body.writeBytes(bytes);
        body.writeBytes("\r\n--cut--\r\n".getBytes(StandardCharsets.UTF_8));
        return send(HttpRequest.newBuilder(table.gm("restore-upload"))
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
    }

    @Test
    void aSecondCampaignStartsEmptyAndTheFirstIsThereToGoBackTo() {
        assertThat(start("The Long Winter")).contains("Nobody is in peril yet").doesNotContain("Scout");
        ok(post(table.gm("do"), "line", "add Wren --hp 9"));
        assertThat(listed()).containsExactly("The Long Winter", "test");
        assertThat(open("test")).contains("Scout").doesNotContain("Wren");
        assertThat(open("The Long Winter")).contains("Wren");
        assertThat(table.folder.chosen()).contains(table.folder.path().resolve("The Long Winter.campaign"));
    }

    @Test
    void switchingDropsThePlayersAndTheirLinksWorkAgainWhenTheirCampaignIsBack() throws InterruptedException {
        URI scout = table.player("Scout", "sheet");
        Served.Listening phone = Served.Listening.to(scout.resolve("live"));
        phone.next();
        start("Tuesdays");
        ok(post(table.gm("do"), "line", Served.SCOUT));
        assertThat(phone.next()).startsWith("closed");
        assertThat(get(scout).statusCode()).isEqualTo(403);
        assertThat(get(scout).headers().firstValue("Refresh")).isPresent();
        open("test");
        assertThat(ok(get(scout))).contains("Scout");
    }

    @Test
    void aTabLeftOnTheOldCampaignChangesNeitherAndIsShownTheWay() {
        URI old = table.gm("table");
        URI scout = table.player("Scout", "sheet");
        start("Tuesdays");
        for (HttpResponse<String> reply : List.of(
                post(old.resolve("do"), "line", "add Wren --hp 9"),
                post(old.resolve("quit")),
                get(old.resolve("download?what=campaign")))) {
            assertThat(reply.statusCode()).isEqualTo(403);
            assertThat(reply.body()).startsWith("Another campaign").contains("nothing was done");
        }
        assertThat(ok(get(table.gm("table")))).doesNotContain("Wren");
        assertThat(browse(old).headers().firstValue("Refresh")).isPresent();
        assertThat(browse(old).body())
                .contains("Another campaign is on the table", table.gm("table").getPath());
        assertThat(browse(old.resolve("/gm/" + Served.token(scout) + "/table")).body())
                .doesNotContain(Served.token(table.gm("")));
    }

    @Test
    void aRenamedCampaignKeepsItsPartyItsLinksAndItsBackups() {
        URI gm = table.gm("table");
        URI scout = table.player("Scout", "sheet");
        follow(post(table.gm("rename-campaign"), "name", "Ashes: Part 2?"));
        assertThat(listed()).containsExactly("Ashes: Part 2?");
        assertThat(card("Ashes: Part 2?").select("button[name=backup]")).hasSize(1);
        assertThat(ok(get(gm))).contains("Scout");
        assertThat(ok(get(scout))).contains("Scout");
        assertThat(table.folder.path().toFile().list()).noneMatch(name -> name.startsWith("test"));
        follow(post(table.gm("rename-campaign"), "name", "ashes: part 2?"));
        assertThat(listed()).containsExactly("ashes: part 2?");
    }

    @Test
    void aNameThatIsTakenOrEmptyIsRefusedAndNothingIsLost() {
        start("Tuesdays");
        for (String route : List.of("new-campaign", "rename-campaign")) {
            assertThat(refused(post(table.gm(route), "name", "TEST"))).contains("already");
            assertThat(refused(post(table.gm(route), "name", "  "))).contains("no name");
            assertThat(refused(post(table.gm(route), "name", "x".repeat(61)))).contains("too long");
        }
        assertThat(open("test")).contains("Scout");
    }

    @Test
    void theWebReachesNoFileThatThePageDoesNotList() {
        Path other = elsewhere.resolve("other.campaign");
        Campaign.create(other).close();
        for (String named : List.of(other.toString(), other.toUri().toString(), "../other.campaign")) {
            assertThat(refused(post(table.gm("open-campaign"), "campaign", named)))
                    .contains("not in the list");
            assertThat(refused(post(table.gm("restore-backup"), "campaign", named)))
                    .contains("not in the list");
        }
        start("../../outside");
        assertThat(table.server.file().getParent()).isEqualTo(table.folder.path());
        assertThat(listed()).contains("../../outside");

        table.folder.noteServed(other);
        assertThat(card("other").text()).contains("It is kept in " + elsewhere);
        assertThat(open("other")).contains("Nobody is in peril yet");
        assertThat(refused(post(table.gm("rename-campaign"), "name", "Mine"))).contains("own folder");
    }

    @Test
    void aCampaignWhoseFileIsRuinedIsRestoredFromItsBackup() throws IOException {
        table.stop();
        table.start();
        Files.writeString(table.file, "Ruined.");
        HttpResponse<String> unfit =
                send(HttpRequest.newBuilder(table.gm("table")).header("Accept", "text/html"));
        assertThat(unfit.statusCode()).isEqualTo(503);
        assertThat(unfit.body()).contains("href=\"campaigns\"");
        Element backups = card("test");
        assertThat(follow(post(
                        table.gm("restore-backup"),
                        "campaign",
                        backups.select("input[name=campaign]").val(),
                        "backup",
                        backups.select("button[name=backup]").last().val())))
                .contains("Scout");
        assertThat(listed()).containsExactly("test (restored)", "test");
        assertThat(table.file).hasContent("Ruined.");

        assertThat(refused(post(table.gm("open-campaign"), "campaign", table.file.toUri())))
                .contains("damaged");
        assertThat(ok(get(table.gm("table")))).contains("Scout");
    }

    @Test
    void aDownloadedCopyAndACampaignsOwnFileAreBroughtIn() throws IOException {
        byte[] file = Files.readAllBytes(table.file);
        // Larger than any other upload may be.
        byte[] export =
                (ok(get(table.gm("download?what=campaign"))) + " ".repeat(12 << 20)).getBytes(StandardCharsets.UTF_8);
        assertThat(follow(upload("Ashes.json", export, ""))).contains("Scout", "Doc");
        assertThat(follow(upload("Ashes.campaign.backup-1", file, ""))).contains("Scout", "Doc");
        assertThat(follow(upload("Ashes.campaign", file, "Cinders"))).contains("Scout", "Doc");
        assertThat(listed()).containsExactlyInAnyOrder("Cinders", "Ashes (restored 2)", "Ashes (restored)", "test");
    }

    @Test
    void anotherKindOfFileIsRefusedByItsOwnNameAndLeavesNothing() {
        String[] before = table.folder.path().toFile().list();
        assertThat(refused(upload("party.csv", "Name,HP".getBytes(StandardCharsets.UTF_8), "")))
                .startsWith("party.csv: This is not a Peril export.")
                .doesNotContain(table.folder.path().toString());
        assertThat(refused(upload("", new byte[0], ""))).contains("No file is chosen");
        assertThat(table.folder.path().toFile().list()).containsExactlyInAnyOrder(before);
    }

    @Test
    void noCampaignIsNamedWhileSecretsAreHidden() {
        start("Doc Is The Traitor");
        assertThat(ok(send(HttpRequest.newBuilder(table.gm("campaigns")).header("Cookie", "secrets=hidden"))))
                .doesNotContain("Traitor");
    }

    @Test
    void aPhoneThatAsksDuringARenamingIsNeverTurnedAway() {
        URI scout = table.player("Scout", "sheet");
        URI rename = table.gm("rename-campaign");
        CompletableFuture<?> renaming = CompletableFuture.runAsync(
                () -> List.of("Ashes", "Embers", "Dust").forEach(name -> ok(post(rename, "name", name))));
        while (!renaming.isDone()) {
            assertThat(get(scout).statusCode()).isIn(200, 503);
        }
        renaming.join();
        assertThat(ok(get(scout))).contains("Scout");
    }

    @Test
    void aRenamingThatWaitedBehindASwitchRenamesNeither() {
        start("Tuesdays");
        assertThatThrownBy(() -> table.server.rename(table.file, table.file.resolveSibling("Ashes.campaign")))
                .hasMessageContaining("nothing was renamed");
        assertThat(listed()).containsExactly("Tuesdays", "test");
    }
}
