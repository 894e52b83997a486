package peril.app.web.ports;

import io.javalin.Javalin;
import io.javalin.http.NotFoundResponse;
import java.nio.channels.ServerSocketChannel;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Assets;
import peril.app.web.http.Channel;
import peril.app.web.http.PublicAddress;
import peril.app.web.http.Sharing;

/**
 * The loopback port to which a tunnel or a proxy leads. It is a server of its own, which has only the players' routes,
 * so no token or header can reach the GM's, and no crowd can take the GM's threads.
 */
final class PlayersPort implements AutoCloseable {
    private static final int MOST_FORM_BYTES = 16 * 1024;
    private static final int MOST_CONNECTIONS = 1000;
    private static final int MOST_THREADS = 250;

    /** The files needed by the page that says a link no longer works. */
    private static final Set<String> FOR_STRANGERS = Set.of("base.css", "theme.js", "icon.svg");

    private final Javalin javalin;

    PlayersPort(
            ServerSocketChannel socket, Supplier<Sharing> sharing, Dispatcher dispatcher, Predicate<String> isPlayers) {
        TokenLimits limits = new TokenLimits(isPlayers);
        this.javalin = Javalin.start(config -> {
            Listening.configure(config, MOST_FORM_BYTES);
            config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS, 4);
            config.jetty.modifyServer(server -> server.insertHandler(limits));
            config.jetty.addConnector((server, http) -> {
                ServerConnector connector = Listening.connector(server, http, socket, MOST_CONNECTIONS);
                connector.addEventListener(limits.connections());
                return connector;
            });
            config.routes.get("/assets/{name}", request -> {
                if (!FOR_STRANGERS.contains(request.pathParam("name"))) {
                    throw new NotFoundResponse();
                }
                Assets.send(request);
            });
            dispatcher.declare(config.routes, AccessControl.Route::isPlayers, request -> {
                SameSite.check(
                        request,
                        sharing.get()
                                .elsewhere()
                                .filter(address -> address.answersTo(SameSite.host(request)))
                                .map(PublicAddress::origin));
                Channel.HTTPS.carry(request);
            });
        });
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
