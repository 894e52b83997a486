package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;
import static peril.app.web.Served.send;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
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
import peril.app.web.http.AccessControl;
import peril.app.web.http.Address;
import peril.app.web.ports.Ports;

class AccessControlTest {
    private Served table;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder, Served.SCOUT, Served.DOC, "dice all saves", "expose all cold --temp 0F");
    }

    @AfterEach
    void close() {
        table.close();
    }

    private List<AccessControl.Route> routes() {
        return DeclaredRoutes.of(table).http();
    }

    private HttpResponse<String> attempt(AccessControl.Route route, String token) {
        URI uri = table.gm(route.path().replace("{token}", token) + "?who=Doc&as=Doc&verb=set&what=campaign");
        HttpRequest.Builder request = route.method().name().equals("GET")
                ? HttpRequest.newBuilder(uri)
                : Served.form(uri, "line", "answer --rest", "who", "Doc", "ticket", table.ticket("Doc"), "shown", 1);
        return send(token.isEmpty() ? request : request.header("Authorization", "Bearer " + token));
    }

    @Test
    void noRouteAnswersWithoutAToken() {
        long revision = table.campaign.revision();
        assertThat(routes()).hasSizeGreaterThan(30);
        for (AccessControl.Route route : routes()) {
            for (String token :
                    List.of("", "0".repeat(32), Served.token(table.gm("")).substring(1))) {
                HttpResponse<String> response = attempt(route, token);
                assertThat(response.statusCode()).as(route.path()).isIn(400, 401, 403, 404);
                assertThat(response.body()).as(route.path()).doesNotContain("Scout", "Doc ");
                if (!token.isEmpty()) {
                    assertThat(response.statusCode()).as(route.path()).isIn(401, 403);
                }
            }
        }
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }

    @Test
    void aPlayersTokenOpensNothingOfTheGmsOrAnotherPlayers() {
        long revision = table.campaign.revision();
        for (AccessControl.Route route : routes()) {
            HttpResponse<String> response = attempt(route, Served.token(table.player("Scout", "")));
            assertThat(response.body()).as(route.path()).doesNotContain("Doc");
            assertThat(response.statusCode())
                    .as(route.path())
                    .isIn(route.path().startsWith("/player/") ? List.of(200, 400, 409) : List.of(401, 403));
        }
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }

    @Test
    void updatesNeedTheRightTokenAndOrigin() {
        String scout = Served.token(table.player("Scout", ""));
        List<Runnable> attempts = List.of(
                () -> Served.Listening.to(table.gm("/gm/" + scout + "/live?page=table")),
                () -> Served.Listening.to(table.gm("/gm/none/live?page=table")),
                () -> Served.Listening.to(table.gm("/player/none/live")),
                () -> Served.Listening.to(table.gm("live?page=table"), "Origin", "http://elsewhere.test"));
        attempts.forEach(
                attempt -> assertThatThrownBy(attempt::run).hasCauseInstanceOf(WebSocketHandshakeException.class));
    }

    @Test
    void aPlayersAnswerCarriesNoOtherWords() {
        HttpResponse<String> response =
                post(table.player("Scout", "answer"), "ticket", table.ticket("Scout"), "shown", "5 --all");
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(table.campaign.snapshot().waiting()).hasSize(2);
    }

    @Test
    void linksSurviveARestartUntilRevoked() throws InterruptedException {
        URI gm = table.gm("table");
        URI scout = table.player("Scout", "sheet");
        table.stop();
        table.start();
        assertThat(ok(get(gm))).contains("Scout");
        assertThat(ok(get(scout))).contains("Scout");

        Served.Listening phone = Served.Listening.to(scout.resolve("live"));
        phone.next();
        ok(post(table.gm("revoke"), "who", "Scout"));
        assertThat(phone.next()).isEqualTo("closed 4403");
        assertThat(get(scout).statusCode()).isEqualTo(403);
        ok(get(table.player("Scout", "sheet")));
    }

    @Test
    void anotherSitesPageIsRefused() {
        for (String origin : List.of("http://elsewhere.test", "null", "http://127.0.0.1:1")) {
            assertThat(send(Served.form(table.gm("do"), "line", "undo").header("Origin", origin))
                            .statusCode())
                    .isEqualTo(403);
        }
        assertThat(table.campaign.snapshot().redo()).isEmpty();
    }

    @Test
    void aNameThatIsNotThisMachinesIsRefused() throws IOException {
        for (String host : List.of("elsewhere.test", "localhost.elsewhere.test", "localhost")) {
            try (Socket socket = connect()) {
                assertThat(status(socket, host)).isEqualTo(host.equals("localhost") ? "HTTP/1.1 200" : "HTTP/1.1 403");
            }
        }
        assertThat(new Address(Address.LOOPBACK, 1, false).answersTo("192.168.1.20:1"))
                .isFalse();
        assertThat(new Address(Address.EVERY, 1, true).answersTo("192.168.1.20:1"))
                .isTrue();
    }

    private Socket connect() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), table.gm("").getPort());
    }

    private String status(Socket socket, String host) throws IOException {
        socket.getOutputStream()
                .write(("GET " + table.gm("due").getPath() + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n")
                        .getBytes(StandardCharsets.UTF_8));
        return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8);
    }

    @Test
    void connectionsAreCapped() throws IOException {
        List<Socket> open = new ArrayList<>();
        try {
            while (open.size() < Ports.MOST_CONNECTIONS) {
                open.add(connect());
                status(open.get(open.size() - 1), "localhost");
            }
            try (Socket extra = connect()) {
                extra.setSoTimeout(300);
                assertThatThrownBy(() -> status(extra, "localhost")).isInstanceOf(SocketTimeoutException.class);
                open.get(0).close();
                extra.setSoTimeout(30_000);
                assertThat(status(extra, "localhost")).isEqualTo("HTTP/1.1 200");
            }
        } finally {
            for (Socket socket : open) {
                socket.close();
            }
        }
    }

    @Test
    void requestsAreCappedWhetherOrNotTheySayTheirLength() {
        byte[] body = ("shown=" + "1".repeat(Ports.MOST_FORM_BYTES)).getBytes(StandardCharsets.UTF_8);
        for (HttpRequest.BodyPublisher publisher : List.of(
                HttpRequest.BodyPublishers.ofByteArray(body),
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
            assertThat(send(Served.form(table.player("Scout", "answer")).POST(publisher))
                            .statusCode())
                    .isEqualTo(413);
        }
    }

    @Test
    void pagesMayLoadNothingFromElsewhere() {
        assertThat(get(table.gm("table"))
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'none'; script-src 'self'; style-src 'self'")
                .contains("frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(get(table.gm("/assets/example.peril")).statusCode()).isEqualTo(404);
        assertThat(get(table.gm("/assets/Links.class")).statusCode()).isEqualTo(404);
    }
}
