package peril.app.web.ports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;
import static peril.app.web.Served.send;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.DeclaredRoutes;
import peril.app.web.Served;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Address;

class PlayersElsewhereTest {
    private static final String URL = "https://table.example.org";
    private static final String HOST = "Host: table.example.org";

    private final List<Socket> held = new ArrayList<>();
    private Served table;
    private URI onNetwork;
    private int port;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder, Served.SCOUT, Served.DOC);
        onNetwork = table.player("Scout", "sheet");
        ok(get(onNetwork));
        letThemIn();
    }

    private void letThemIn() {
        ok(post(table.gm("share-elsewhere"), "url", URL + "/", "port", 0));
        port = table.ports.sharing().elsewhere().orElseThrow().port();
    }

    @AfterEach
    void close() throws IOException {
        for (Socket socket : held) {
            socket.close();
        }
        table.close();
    }

    private String path(String name, String page) {
        return table.player(name, page).getPath();
    }

    private int status(String path, String... headers) throws IOException {
        return Wire.ask(port, "GET", path, headers).status();
    }

    private Socket hold() throws IOException {
        held.add(Wire.connect(Address.LOOPBACK, port));
        return held.get(held.size() - 1);
    }

    @Test
    void theLinksTheCodesAndTheSocketUseThePublicAddress() throws IOException {
        String link = table.player("Scout", "sheet").toString();
        assertThat(link).startsWith(URL + "/player/");
        assertThat(ok(get(table.gm("party")))).contains(link, "QR code of Scout");
        Wire.Reply page = Wire.ask(port, "GET", path("Scout", "sheet"), HOST, "X-Forwarded-Host: other.example.org");
        assertThat(page.text())
                .contains("Scout", "connect-src 'self' wss://table.example.org;")
                .doesNotContain("other.example");
        assertThat(Wire.upgrade(hold(), path("Scout", "live"), HOST, "Origin: " + URL))
                .isEqualTo(101);
    }

    @Test
    void nothingOfTheGmsIsThereWhateverTheTokenOrTheHeaders() throws IOException {
        String token = Served.token(table.gm(""));
        long revision = table.campaign.revision();
        List<AccessControl.Route> routes = DeclaredRoutes.of(table).http();
        assertThat(routes).hasSizeGreaterThan(50);
        for (int i = 0; i < routes.size(); i++) {
            if (i % 20 == 0) { // Afresh, or the strangers' limit would answer.
                ok(post(table.gm("stop-elsewhere")));
                letThemIn();
            }
            AccessControl.Route route = routes.get(i);
            Wire.Reply reply = Wire.ask(
                    port,
                    route.method().name(),
                    route.path().replace("{token}", token),
                    HOST,
                    "Authorization: Bearer " + token);
            assertThat(reply.status()).as(route.path()).isEqualTo(route.isPlayers() ? 403 : 404);
        }
        assertThat(Wire.upgrade(hold(), "/gm/" + token + "/live?page=table", HOST))
                .isEqualTo(404);
        assertThat(status(path("Scout", "") + "../../gm/" + token + "/table", HOST))
                .isIn(400, 404);
        assertThat(status("/gm/" + token + "/table", "Host: localhost")).isIn(403, 404);
        assertThat(status("/assets/gm.js", HOST)).isEqualTo(404);
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }

    @Test
    void onlyThePublicAddressIsAnswered() throws IOException {
        String sheet = path("Scout", "sheet");
        assertThat(status(sheet, "Host: TABLE.example.org:443")).isEqualTo(200);
        for (String host : List.of("localhost:" + port, "127.0.0.1:" + port, "table.example.org:8443", "example.org")) {
            assertThat(status(sheet, "Host: " + host, "X-Forwarded-Host: table.example.org"))
                    .as(host)
                    .isEqualTo(403);
        }
        for (String origin : List.of("http://table.example.org", "https://example.org", "null")) {
            assertThat(status(sheet, HOST, "Origin: " + origin)).as(origin).isEqualTo(403);
            assertThat(Wire.upgrade(hold(), path("Scout", "live"), HOST, "Origin: " + origin))
                    .isEqualTo(403);
        }
    }

    @Test
    void theGmsPortRefusesWhatWasForwarded() {
        for (String header :
                List.of("Forwarded", "X-Forwarded-For", "x-forwarded-proto", "X-Real-IP", "Via", "CF-Connecting-IP")) {
            HttpResponse<String> reply =
                    send(HttpRequest.newBuilder(table.gm("table")).header(header, "192.0.2.1"));
            assertThat(reply.statusCode()).as(header).isEqualTo(403);
            assertThat(reply.body()).contains("players' port");
            assertThatThrownBy(() -> Served.Listening.to(table.gm("live?page=table"), header, "192.0.2.1"))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
    }

    @Test
    void aLinkThatCrossedPlainHttpIsRenewedAndOneThatDidNotIsKept() throws IOException {
        assertThat(get(onNetwork).statusCode()).isEqualTo(403);
        assertThat(status(onNetwork.getPath(), HOST)).isEqualTo(403);
        String scout = path("Scout", "sheet");
        String doc = path("Doc", "sheet");
        table.stop();
        table.start();
        assertThat(status(scout, HOST)).isEqualTo(200);

        ok(post(table.gm("stop-elsewhere")));
        ok(get(table.gm(scout)));
        letThemIn();
        assertThat(status(scout, HOST)).isEqualTo(403);
        assertThat(status(path("Scout", "sheet"), HOST)).isEqualTo(200);
        assertThat(status(doc, HOST)).isEqualTo(200);
    }

    @Test
    void strangersAndOnePlayerUseUpOnlyTheirOwnRate() throws IOException {
        for (String path : List.of("/player/" + "0".repeat(32) + "/sheet", path("Doc", "assets/icon.svg"))) {
            int asked = 0;
            while (status(path, HOST) != 429) {
                assertThat(++asked).isLessThan(5000);
            }
            assertThat(asked).isGreaterThan(20);
            assertThat(status(path("Scout", "sheet"), HOST)).isEqualTo(200);
            assertThat(status(path("Scout", "assets/player.js"), HOST)).isEqualTo(200);
        }
        ok(get(table.gm("table")));
    }

    @Test
    void connectionsThatOnlySitThereLockNobodyOut() throws IOException {
        Socket scout = hold();
        Wire.upgrade(scout, path("Scout", "live"), HOST);
        Socket firstOfDocs = hold();
        Wire.upgrade(firstOfDocs, path("Doc", "live"), HOST);
        for (int i = 0; i < 6; i++) {
            assertThat(Wire.upgrade(hold(), path("Doc", "live"), HOST)).isEqualTo(101);
        }
        Wire.awaitEnd(firstOfDocs);
        Socket firstStranger = hold();
        firstStranger.setSoTimeout(20_000);
        for (int i = 0; i < 200; i++) {
            hold();
        }
        Wire.awaitEnd(firstStranger);
        assertThat(status(path("Doc", "sheet"), HOST)).isEqualTo(200);

        table.play("condition Scout shaken");
        BufferedReader heard =
                new BufferedReader(new InputStreamReader(scout.getInputStream(), StandardCharsets.UTF_8));
        assertThat(heard.lines().anyMatch(line -> line.contains("Shaken"))).isTrue();
    }

    @Test
    void aPhoneThatHangsUpAsItsSocketOpensIsNoFault() throws IOException {
        for (int i = 0; i < 40; i++) {
            try (Socket phone = Wire.connect(Address.LOOPBACK, port)) {
                phone.setSoLinger(true, 0);
                Wire.askToUpgrade(phone, path("Scout", "live"), HOST);
            }
        }
        assertThat(status(path("Scout", "sheet"), HOST)).isEqualTo(200);
        assertThat(table.faults).isEmpty();
    }

    @Test
    void shuttingThemOutClosesThePortAndItsSockets() throws IOException {
        Socket phone = hold();
        Wire.upgrade(phone, path("Scout", "live"), HOST);
        ok(post(table.gm("stop-elsewhere")));
        Wire.awaitEnd(phone);
        assertThatThrownBy(this::hold).isInstanceOf(ConnectException.class);
        assertThat(table.player("Scout", "sheet")).hasScheme("http");
    }

    @Test
    void anAddressOrAPortThatWillNotDoChangesNothing() throws IOException {
        for (String url : List.of(
                "",
                "table.example.org",
                "http://table.example.org",
                URL + "/peril",
                URL + "?a=b",
                "https://gm@example.org",
                "https://a b",
                URL + ":99999")) {
            HttpResponse<String> reply = post(table.gm("share-elsewhere"), "url", url, "port", port);
            assertThat(reply.statusCode()).as(url).isEqualTo(400);
            assertThat(reply.body()).contains("Write it like https://");
        }
        assertThat(post(
                                table.gm("share-elsewhere"),
                                "url",
                                URL,
                                "port",
                                table.gm("").getPort())
                        .body())
                .contains("is the GM's");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(post(table.gm("share-elsewhere"), "url", URL, "port", taken.getLocalPort())
                            .body())
                    .contains("is in use");
        }
        assertThat(status(path("Scout", "sheet"), HOST)).isEqualTo(200);
    }

    @Test
    void aPhoneThatWaitsForItsCampaignGoesOnAskingThoughStrangersCrowdIt() throws IOException {
        String scout = path("Scout", "sheet");
        ok(post(table.gm("new-campaign"), "name", "Tuesdays"));
        Wire.Reply reply = Wire.ask(port, "GET", scout, HOST);
        assertThat(reply.text()).contains("comes back by itself").doesNotContain("start Peril");
        for (int asked = 0; reply.status() != 429; asked++) {
            assertThat(asked).isLessThan(5000);
            reply = Wire.ask(port, "GET", scout, HOST);
            assertThat(reply.text()).contains("Refresh: 10");
        }
    }

    @Test
    void aLinkThatAChatHasCutOrAddedToSaysSo() throws IOException {
        for (String link : List.of(path("Scout", ""), path("Scout", "sheet") + ".")) {
            Wire.Reply reply = Wire.ask(port, "GET", link, HOST);
            assertThat(reply.status()).isEqualTo(404);
            assertThat(reply.text()).contains("the whole link was copied").doesNotContain("Endpoint");
        }
    }

    @Test
    void sharingOnTheNetworkTooSaysThatThePlayersStillComeByTheTunnel() {
        assertThat(ok(post(table.gm("share"), "shared", "yes"))).contains("still use " + URL);
    }
}
