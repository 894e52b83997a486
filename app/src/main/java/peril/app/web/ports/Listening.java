package peril.app.web.ports;

import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** What the two ports have in common: taking a socket, and setting Jetty up on it. */
final class Listening {
    static final Duration IDLE = Duration.ofSeconds(30);

    private Listening() {}

    /** {@code choose} says how to pick another port. */
    static ServerSocketChannel bind(String host, int port, String choose) {
        try {
            ServerSocketChannel socket = ServerSocketChannel.open();
            try {
                return socket.bind(new InetSocketAddress(host, port));
            } catch (IOException e) {
                socket.close();
                throw e;
            }
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage());
            throw new UncheckedIOException(
                    cause.contains("in use")
                            ? "Port " + port + " is in use, perhaps by another Peril. Stop that, or choose " + choose
                                    + "."
                            : "Peril cannot listen on " + host + ":" + port + " (" + cause + "). Choose " + choose
                                    + ".",
                    e);
        }
    }

    static void release(ServerSocketChannel socket) {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void configure(JavalinConfig config, int mostFormBytes) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.defaultContentType = "text/plain; charset=utf-8";
        config.http.maxRequestSize = mostFormBytes;
        // A page's address may hold all that its form does.
        config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(mostFormBytes));
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setIdleTimeout(IDLE);
            sockets.setMaxTextMessageSize(64);
            sockets.setMaxBinaryMessageSize(64);
        });
    }

    static ServerConnector connector(Server server, HttpConfiguration http, ServerSocketChannel socket, int most) {
        ServerConnector connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setIdleTimeout(IDLE.toMillis());
        connector.setShutdownIdleTimeout(IDLE.toMillis());
        // Starting the limit attaches it to the connector, and it goes when the connector does.
        LifeCycle.start(new NetworkConnectionLimit(most, connector));
        try {
            connector.open(socket);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }
}
