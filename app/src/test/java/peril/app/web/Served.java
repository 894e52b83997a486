package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.DataFolder;
import peril.app.web.http.Address;
import peril.app.web.http.Sharing;
import peril.app.web.ports.Ports;
import peril.hazard.Creature;

/** A table served on a free loopback port. Closing it fails the test if anything went wrong inside. */
public final class Served implements AutoCloseable {
    public static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    public static final String SCOUT = "add Scout --level 3 --hp 22 --con 13 --fort 3 --endurance 5";
    public static final String DOC = "add Doc --level 4 --hp 19 --con 11 --fort 2 --endurance 4";

    /** Doc's care ties Scout's fate to his, which only sampling can follow. */
    public static final String SAMPLED =
            "set Doc --treat-injury 5 --treat-ranks 4\ntreat Scout --by Doc\nexpose all arsenic\n"
                    + "damage Doc 4d6\nadvance 2min";

    public final Path file;
    public final List<Throwable> faults = new CopyOnWriteArrayList<>();
    public Campaign campaign;
    public final DataFolder folder;
    public Server server;
    public Ports ports;
    private Sharing sharing = new Sharing(new Address(Address.LOOPBACK, 0, true), Optional.empty());

    public Served(Path folder, String... lines) throws IOException {
        this.folder = new DataFolder(Files.createTempDirectory(folder, "table"));
        file = this.folder.path().resolve("test.campaign");
        Campaign.create(file, 7).close();
        start();
        play(lines);
    }

    /** On the same port, if it has been served before. */
    public void start() {
        campaign = Campaign.open(file);
        ports = new Ports(sharing);
        server = new Server(ports, campaign, folder, "", faults::add);
    }

    public void stop() {
        sharing = ports.sharing();
        server.close();
    }

    /** Behind the server's back, as a terminal would. */
    public void play(String... lines) {
        Stream.of(lines).forEach(campaign::execute);
    }

    public Creature creature(String name) {
        return campaign.snapshot().world().creature(name);
    }

    public String ticket(String name) {
        return campaign.snapshot().waiting().stream()
                .filter(ask -> ask.who().equals(name))
                .findFirst()
                .orElseThrow()
                .ticket();
    }

    public URI gm(String page) {
        return URI.create(server.gmLink()).resolve(page);
    }

    public URI player(String name, String page) {
        return URI.create(server.playerLinks().get(name)).resolve(page);
    }

    public static String token(URI link) {
        return link.getPath().split("/", -1)[2];
    }

    public static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    public static HttpResponse<String> get(URI uri) {
        return send(HttpRequest.newBuilder(uri));
    }

    public static HttpRequest.Builder form(URI uri, Object... namesAndValues) {
        String body = IntStream.range(0, namesAndValues.length)
                .mapToObj(i -> URLEncoder.encode(namesAndValues[i].toString(), StandardCharsets.UTF_8)
                        + (i % 2 == 0 ? "=" : "&"))
                .collect(Collectors.joining());
        return HttpRequest.newBuilder(uri)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    public static HttpResponse<String> post(URI uri, Object... namesAndValues) {
        return send(form(uri, namesAndValues));
    }

    /** The body of a response that must have succeeded. */
    public static String ok(HttpResponse<String> response) {
        assertThat(response.statusCode())
                .as("%s: %s", response.uri(), response.body())
                .isEqualTo(200);
        return response.body();
    }

    /** An open page's updates, without the empty ones that only show that the server is there. */
    public static final class Listening implements WebSocket.Listener {
        final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        private final StringBuilder part = new StringBuilder();
        private volatile Supplier<CompletableFuture<WebSocket>> connect;
        private volatile WebSocket connection;
        private volatile boolean begun;

        public static Listening to(URI live, String... headers) {
            Listening listening = new Listening();
            WebSocket.Builder socket = HTTP.newWebSocketBuilder();
            for (int i = 0; i < headers.length; i += 2) {
                socket.header(headers[i], headers[i + 1]);
            }
            URI address = URI.create(live.toString().replaceFirst("http", "ws"));
            listening.connect = () -> socket.buildAsync(address, listening);
            listening.connect.get().join();
            return listening;
        }

        public void hangUp() {
            connection.abort();
        }

        public String next() throws InterruptedException {
            return Objects.requireNonNull(heard.poll(60, TimeUnit.SECONDS), "Nothing came.");
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            part.append(text);
            if (last && part.length() > 0) {
                begun = true;
                heard.add(part.toString());
                part.setLength(0);
            }
            socket.request(1);
            return null;
        }

        @Override
        public void onOpen(WebSocket socket) {
            connection = socket;
            socket.request(1);
        }

        /** Java 17's client now and then garbles a long message that comes hard on the handshake. */
        @Override
        public void onError(WebSocket socket, Throwable error) {
            if (!begun && error instanceof ProtocolException) {
                part.setLength(0);
                CompletableFuture<WebSocket> unused = connect.get();
            }
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            heard.add("closed " + status);
            return null;
        }
    }

    @Override
    public void close() {
        stop();
        assertThat(faults).isEmpty();
    }
}
