package peril.app.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import peril.app.campaign.Campaign;
import peril.app.views.GroupView;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Address;
import peril.app.web.http.Links;
import peril.app.web.http.WebContext;
import peril.files.TextFile;
import peril.world.World;

/** The web table of one campaign. */
public final class Server implements AutoCloseable {
    static final int MOST_CONNECTIONS = 200;
    static final int MOST_FORM_BYTES = 256 * 1024;

    private static final int MOST_UPLOAD_BYTES = TextFile.MOST_BYTES + MOST_FORM_BYTES;
    private static final Duration IDLE = Duration.ofSeconds(30);

    private final Campaign campaign;
    private final WebContext web;
    private final Javalin javalin;

    private Server(Campaign campaign, WebContext web, ServerSocketChannel socket) {
        this.campaign = campaign;
        this.web = web;
        this.javalin = Javalin.start(config -> {
            limit(config, socket);
            Routes.declare(config.routes, web);
        });
    }

    /** Takes the port, before anything else is opened or made. */
    public static BoundPort listen(Address wanted) {
        try {
            ServerSocketChannel socket = ServerSocketChannel.open();
            try {
                socket.bind(new InetSocketAddress(wanted.host(), wanted.port()));
            } catch (IOException e) {
                socket.close();
                throw e;
            }
            return new BoundPort(new Address(wanted.host(), socket.socket().getLocalPort(), wanted.shared()), socket);
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage());
            throw new UncheckedIOException(
                    cause.contains("in use")
                            ? "Port " + wanted.port()
                                    + " is in use, perhaps by another Peril. Stop that, or choose another port with --port N."
                            : "Peril cannot listen on " + wanted.host() + ":" + wanted.port() + " (" + cause
                                    + "). Choose another --port or --address.",
                    e);
        }
    }

    /** A port that is taken but not yet answered. */
    public record BoundPort(Address address, ServerSocketChannel socket) implements AutoCloseable {
        /** {@code faults} hears what goes wrong inside Peril, as opposed to what it refuses. */
        public Server serve(Campaign campaign, Links links, Consumer<Throwable> faults) {
            return new Server(campaign, new WebContext(campaign, links, address, faults), socket);
        }

        @Override
        public void close() {
            try {
                socket.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void limit(JavalinConfig config, ServerSocketChannel socket) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.defaultContentType = "text/plain; charset=utf-8";
        config.http.maxRequestSize = MOST_FORM_BYTES;
        config.jetty.multipartConfig.maxFileSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxTotalRequestSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
        config.jetty.threadPool = new QueuedThreadPool(MOST_CONNECTIONS + 16, 4);
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setIdleTimeout(IDLE);
            sockets.setMaxTextMessageSize(64);
            sockets.setMaxBinaryMessageSize(64);
        });
        config.jetty.addConnector((server, http) -> {
            http.setSendServerVersion(false);
            // A page's address may hold all that its form does.
            http.setRequestHeaderSize(MOST_FORM_BYTES);
            ServerConnector connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
            connector.setIdleTimeout(IDLE.toMillis());
            server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, connector));
            try {
                connector.open(socket);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return connector;
        });
    }

    public String gmLink() {
        return web.address.forGm() + AccessControl.gmPath(web.links.gm());
    }

    /** Each character's link, by name, but for those in a crowd. */
    public Map<String, String> playerLinks() {
        World world = campaign.snapshot().world();
        return web.playerLinks(world.withCreatures(GroupView.all(world).stream()
                .filter(group -> !group.isSummedUp())
                .flatMap(group -> group.members().stream())
                .toList()));
    }

    @Override
    public void close() {
        web.close();
        javalin.stop();
    }
}
