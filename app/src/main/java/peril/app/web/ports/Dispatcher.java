package peril.app.web.ports;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.EndpointNotFound;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.io.EofException;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Failures;
import peril.app.web.http.Live;

/** Hands each request at a port to the routes of whichever campaign is open. Every campaign has the same ones. */
final class Dispatcher {
    private static final String ROUTES = "routes";
    private static final String SOCKET = "socket";
    private static final String NO_PAGE =
            "Peril has nothing at this address. Check that the whole link was copied, with nothing after it.";

    private final Supplier<AccessControl> open;

    Dispatcher(Supplier<AccessControl> open) {
        this.open = open;
    }

    /** Only the routes that are {@code offered} exist at this port. {@code guard} sees every request first. */
    void declare(RoutesConfig port, Predicate<AccessControl.Route> offered, Handler guard) {
        port.before(guard);
        port.wsBeforeUpgrade(guard);
        port.get("/", request -> {
            throw new ForbiddenResponse(AccessControl.NO_LINK);
        });
        open.get().handlers().keySet().stream()
                .filter(offered)
                .forEach(route -> port.addHttpHandler(
                        route.method(),
                        route.path(),
                        request -> Objects.requireNonNull(
                                        routes(request).handlers().get(route))
                                .handle(request)));
        open.get().sockets().keySet().stream().filter(offered).forEach(route -> declareSocket(port, route));
        port.exception(Exception.class, this::fail);
        // Javalin has a handler of its own for these, which would otherwise come first.
        port.exception(HttpResponseException.class, this::fail);
    }

    private void declareSocket(RoutesConfig port, AccessControl.Route route) {
        port.wsBeforeUpgrade(route.path(), request -> {
            AccessControl.GuardedSocket guarded =
                    Objects.requireNonNull(routes(request).sockets().get(route));
            guarded.admit().handle(request);
            request.attribute(SOCKET, guarded.socket());
        });
        port.ws(route.path(), events -> {
            events.onConnect(opened -> socket(opened).opened().accept(opened));
            events.onClose(closed -> socket(closed).closed().accept(closed));
            events.onError(failed -> socket(failed).closed().accept(failed));
        });
    }

    private static Live.Socket socket(WsContext connection) {
        return Objects.requireNonNull(connection.attribute(SOCKET));
    }

    /** A request stays with the campaign that was open when it came. */
    private AccessControl routes(Context request) {
        return Objects.requireNonNull(request.attributeOrCompute(ROUTES, unused -> open.get()));
    }

    private void fail(Exception e, Context request) {
        if (isHangUp(e)) {
            return;
        }
        Failures.answer(
                request,
                e instanceof EndpointNotFound ? new NotFoundResponse(NO_PAGE) : e,
                routes(request).web());
    }

    /** A phone that sleeps as its socket opens is no fault, and is not there to be answered. */
    private static boolean isHangUp(Exception e) {
        return e instanceof IOException
                && Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                        .anyMatch(cause -> cause instanceof EofException || cause instanceof ClosedChannelException);
    }
}
