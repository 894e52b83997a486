package peril.app.web;

import io.javalin.Javalin;
import io.javalin.router.Endpoint;
import io.javalin.router.InternalRouter;
import io.javalin.websocket.WsHandlerEntry;
import io.javalin.websocket.WsHandlerType;
import java.util.List;
import peril.app.web.http.Address;
import peril.app.web.http.Links;
import peril.app.web.http.WebContext;

/** Read from the router, so that a test tries a new route without its being listed. Assets are left out. */
public record DeclaredRoutes(List<Endpoint> http, List<String> sockets) {
    public static DeclaredRoutes of(Served table) {
        try (WebContext web = new WebContext(
                table.campaign, new Links(table.file), new Address(Address.LOOPBACK, 0, false), fault -> {})) {
            InternalRouter router = Javalin.create(config -> Routes.declare(config.routes, web)).unsafe.internalRouter;
            return new DeclaredRoutes(
                    router.allHttpHandlers().stream()
                            .map(parsed -> parsed.endpoint)
                            .filter(endpoint -> endpoint.method.isHttpMethod() && !endpoint.path.startsWith("/assets/"))
                            .toList(),
                    router.allWsHandlers().stream()
                            .filter(socket -> socket.getType() == WsHandlerType.WEBSOCKET)
                            .map(WsHandlerEntry::getPath)
                            .toList());
        }
    }
}
