package peril.app.web;

import java.util.List;
import peril.app.web.http.AccessControl;

/** Read from the server, so that a test tries a new route without its being listed. Assets are left out. */
public record DeclaredRoutes(List<AccessControl.Route> http, List<String> sockets) {
    public static DeclaredRoutes of(Served table) {
        AccessControl routes = table.server.routes();
        return new DeclaredRoutes(
                routes.handlers().keySet().stream()
                        .filter(route -> !route.path().contains("/assets/"))
                        .toList(),
                routes.sockets().keySet().stream()
                        .map(AccessControl.Route::path)
                        .toList());
    }
}
