package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import peril.app.campaign.Request;
import peril.app.web.Served;

/** One of two served campaigns that differ only in secrets. It gives what it is sent in a form that can be compared. */
final class Twin implements AutoCloseable {
    private static final String HIDDEN = "secrets=hidden";
    private static final Pattern TOKEN = Pattern.compile("[0-9a-f]{32}");
    private static final Pattern QR_OF_A_TOKEN = Pattern.compile("<svg class=\"qr\".*?</svg>");
    private static final Pattern REVISION = Pattern.compile("\\b1\\d{12}\\b");

    /** Two diseases that a victim cannot tell apart, and that never come to anything by themselves. */
    private static final String PACK = """
            pack: twins
            hazards:
              grey-rot: {kind: disease, routes: injury, dc: 11, incubation: 900 days, initial: 1 Con, secondary: 1 Con}
              pale-rot: {kind: disease, routes: contact, dc: 29, incubation: 800 days, initial: 1 Str, secondary: 1d6 Dex, cure: 3}
            """;

    /**
     * A request from the GM's browser or from Scout's phone.
     *
     * @param path as it is declared, such as {@code /gm/{token}/table}
     * @param body null for a GET
     */
    record Call(String path, String query, String type, String body) {
        static final String FORM = "application/x-www-form-urlencoded";

        String route() {
            return (body == null ? "GET " : "POST ") + path;
        }
    }

    record Reply(int status, String headers, String body) {}

    final Served table;
    private final Map<String, Served.Listening> sockets = new HashMap<>();
    private final Map<String, String> latest = new HashMap<>();
    private final URI gm;
    private final long firstRevision;
    private URI phone;

    Twin(Path folder) throws IOException {
        table = new Served(folder);
        gm = table.gm("");
        table.campaign.execute(Request.of("pack twins.yaml").withTexts(Map.of("twins.yaml", PACK)));
        String page = Served.send(HttpRequest.newBuilder(table.gm("table")).header("Cookie", HIDDEN))
                .body();
        firstRevision = Long.parseLong(
                REVISION.matcher(page).results().findFirst().orElseThrow().group());
    }

    private URI address(String path, String query) {
        if (phone == null && path.startsWith("/player/")) {
            phone = table.player("Scout", "");
        }
        URI link = path.startsWith("/player/") ? phone : gm;
        return link.resolve(path.replace("{token}", Served.token(link)) + (query.isEmpty() ? "" : "?" + query));
    }

    Reply send(Call call) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address(call.path(), call.query()))
                .header("Cookie", HIDDEN)
                .header("Authorization", "Bearer " + Served.token(gm));
        if (call.body() != null) {
            request.header("Content-Type", call.type()).POST(HttpRequest.BodyPublishers.ofString(call.body()));
        }
        HttpResponse<String> response = Served.send(request);
        Map<String, List<String>> headers = new TreeMap<>(response.headers().map());
        // These depend on timing, or on the QR code of a token.
        headers.keySet().removeAll(List.of("date", "connection", "content-length"));
        return new Reply(response.statusCode(), comparable(headers.toString()), comparable(response.body()));
    }

    /** Sends a request, and takes back whatever it changed. */
    Reply attempt(Call call) {
        String last = table.campaign.snapshot().undo();
        Reply reply = send(call);
        if (!table.campaign.snapshot().undo().equals(last)) {
            table.play("undo");
        }
        assertThat(table.campaign.snapshot().undo()).as("after %s", call).isEqualTo(last);
        return reply;
    }

    /** What a page that is open at this address has been sent since it was last asked, until it is up to date. */
    List<String> heard(String path, String query) throws InterruptedException {
        URI live = address(path, query);
        Served.Listening newcomer = Served.Listening.to(live, "Cookie", HIDDEN);
        String present = newcomer.next();
        Served.Listening open = sockets.putIfAbsent(live.toString(), newcomer);
        if (open != null) {
            newcomer.hangUp();
        }
        List<String> heard = new ArrayList<>();
        String last = latest.get(live.toString());
        while (!present.equals(last)) {
            last = open == null ? present : open.next();
            heard.add(comparable(last));
        }
        latest.put(live.toString(), last);
        return heard;
    }

    String firstHeard(Call feed) throws InterruptedException {
        Served.Listening page = Served.Listening.to(address(feed.path(), feed.query()), "Cookie", HIDDEN);
        String first = page.next();
        page.hangUp();
        return comparable(first);
    }

    void hangUp() {
        sockets.values().forEach(Served.Listening::hangUp);
    }

    /** Without what differs between any two servers: the port, the tokens and the clock at which it started. */
    private String comparable(String text) {
        String plain = QR_OF_A_TOKEN
                .matcher(TOKEN.matcher(text).replaceAll("TOKEN"))
                .replaceAll("QR")
                .replace(":" + gm.getPort(), ":PORT");
        return REVISION.matcher(plain).replaceAll(found -> "+" + (Long.parseLong(found.group()) - firstRevision));
    }

    @Override
    public void close() {
        table.close();
    }
}
