package peril.app.web.ports;

import io.javalin.Javalin;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import peril.app.web.http.Address;
import peril.app.web.http.Assets;
import peril.app.web.http.Channel;
import peril.app.web.http.Sharing;
import peril.files.TextFile;

/** The port with every route, for this machine and, when the table is shared, for the local network. */
final class GmPort implements AutoCloseable {
    private static final int MOST_UPLOAD_BYTES = TextFile.MOST_BYTES + Ports.MOST_FORM_BYTES;

    /** The headers that proxies and tunnels add. */
    private static final Pattern FORWARDED = Pattern.compile(
            "forwarded|via|x-forwarded-.*|(x-real|x-client|true-client|cf-connecting)-ip|cf-ray|tailscale-.*",
            Pattern.CASE_INSENSITIVE);

    private final Supplier<Sharing> sharing;
    private final Javalin javalin;
    private final Server jetty;
    private ServerConnector connector;

    GmPort(ServerSocketChannel socket, Supplier<Sharing> sharing, Dispatcher dispatcher) {
        this.sharing = sharing;
        this.javalin = Javalin.start(config -> {
            Listening.configure(config, Ports.MOST_FORM_BYTES);
            config.jetty.multipartConfig.maxFileSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
            config.jetty.multipartConfig.maxTotalRequestSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
            config.jetty.multipartConfig.maxInMemoryFileSize(MOST_UPLOAD_BYTES, SizeUnit.BYTES);
            config.jetty.threadPool = new QueuedThreadPool(Ports.MOST_CONNECTIONS + 16, 4);
            config.jetty.addConnector(
                    (server, http) -> Listening.connector(server, http, socket, Ports.MOST_CONNECTIONS));
            config.routes.get("/assets/{name}", Assets::send);
            dispatcher.declare(config.routes, route -> true, this::guard);
        });
        this.jetty = javalin.jettyServer().server();
        this.connector = (ServerConnector) jetty.getConnectors()[0];
    }

    private void guard(Context request) throws IOException {
        Address address = sharing.get().address();
        String host = SameSite.host(request);
        if (Collections.list(request.req().getHeaderNames()).stream().anyMatch(FORWARDED.asMatchPredicate())) {
            throw new ForbiddenResponse(
                    "This is the GM's port, and it takes nothing through a tunnel or a proxy. Lead that to the players' port, which the Party page names.");
        }
        SameSite.check(request, address.answersTo(host) ? Optional.of("http://" + host) : Optional.empty());
        boolean own = Address.isOwn(
                InetAddress.getByName(request.req().getRemoteAddr()),
                InetAddress.getByName(request.req().getLocalAddr()));
        if (!own && !address.shared()) {
            throw new ForbiddenResponse("The table is no longer shared.");
        }
        (own ? Channel.THIS_MACHINE : Channel.NETWORK).carry(request);
    }

    /** Frees the port. The connections that it has go on, so the GM's page is answered and stays in touch. */
    @SuppressWarnings("FutureReturnValueIgnored") // A connector that is left goes with the server.
    void stopAccepting() {
        ServerConnector old = connector;
        old.shutdown().thenRunAsync(() -> {
            jetty.removeConnector(old);
            LifeCycle.stop(old);
        });
    }

    void accept(ServerSocketChannel socket) {
        connector = Listening.connector(
                jetty,
                connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration(),
                socket,
                Ports.MOST_CONNECTIONS);
        jetty.addConnector(connector);
        jetty.manage(connector);
        LifeCycle.start(connector);
    }

    void dropOtherDevices() {
        drop(end -> !isOwn(end.getRemoteSocketAddress(), end.getLocalSocketAddress()));
    }

    void dropAll() {
        drop(end -> true);
    }

    private void drop(Predicate<EndPoint> which) {
        Stream.of(jetty.getConnectors())
                .flatMap(each -> each.getConnectedEndPoints().stream())
                .filter(which)
                .forEach(EndPoint::close);
    }

    private static boolean isOwn(@Nullable SocketAddress remote, @Nullable SocketAddress local) {
        return remote instanceof InetSocketAddress there
                && local instanceof InetSocketAddress here
                && Address.isOwn(there.getAddress(), here.getAddress());
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
