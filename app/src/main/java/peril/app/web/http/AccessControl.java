package peril.app.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.http.UnsupportedMediaTypeResponse;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Who gets in. Every route is declared here with the link that it needs, so none can forget to ask. */
public final class AccessControl {
    public static final String TOKEN = "token";
    public static final String API = "/api/";
    public static final String NO_LINK =
            "This link is not, or is no longer, a way in. A player gets a new one from the GM; the GM's is printed by peril serve.";

    private static final String GM = "/gm/{token}/";
    private static final String PLAYER = "/player/{token}/";
    private static final String BEARER = "Bearer ";

    private final RoutesConfig routes;
    private final Address address;
    private final CampaignLinks links;

    public AccessControl(RoutesConfig routes, Address address, CampaignLinks links) {
        this.routes = routes;
        this.address = address;
        this.links = links;
        routes.before(this::checkSite);
        routes.wsBeforeUpgrade(this::checkSite);
        routes.wsBeforeUpgrade(GM + "live", request -> {
            admitGm(request);
            request.attribute(GM, true);
        });
        routes.wsBeforeUpgrade(PLAYER + "live", this::admitPlayer);
        routes.get("/", request -> {
            throw new ForbiddenResponse(NO_LINK);
        });
    }

    public static String gmPath(String token) {
        return "/gm/" + token + "/table";
    }

    static String playerPath(String token) {
        return "/player/" + token + "/sheet";
    }

    /** Whether this request was let in with the GM's token. */
    static boolean isGm(Context request) {
        return request.attribute(GM) != null;
    }

    static boolean isGm(WsContext opened) {
        return opened.attribute(GM) != null;
    }

    public void asset(Handler handler) {
        routes.get("/assets/{name}", handler);
    }

    public void gmReads(String path, Handler handler) {
        guard(HandlerType.GET, GM + path, this::admitGm, handler);
    }

    public void gmSends(String path, Handler handler) {
        guard(HandlerType.POST, GM + path, this::admitGm, handler);
    }

    /** The handler is given the id of the player's character. */
    public void player(HandlerType method, String path, BiConsumer<Context, String> handler) {
        routes.addHttpHandler(method, PLAYER + path, request -> {
            handler.accept(request, admitPlayer(request));
            admitPlayer(request); // A namesake may have taken the id meanwhile.
        });
    }

    public void api(HandlerType method, String path, Handler handler) {
        guard(method, API + path, this::admitProgram, handler);
    }

    public void gmSocket(Consumer<WsConfig> socket) {
        routes.ws(GM + "live", socket);
    }

    public void playerSocket(Consumer<WsConfig> socket) {
        routes.ws(PLAYER + "live", socket);
    }

    private void guard(HandlerType method, String path, Handler admit, Handler handler) {
        routes.addHttpHandler(method, path, request -> {
            admit.handle(request);
            request.attribute(GM, true);
            handler.handle(request);
        });
    }

    private void checkSite(Context request) {
        String host = Objects.requireNonNullElse(request.header("Host"), "");
        boolean known = address.answersTo(host);
        request.header(
                        "Content-Security-Policy",
                        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
                                + (known ? " ws://" + host : "")
                                + "; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        if (!known) {
            throw new ForbiddenResponse("Peril does not answer to that name. Use the link that peril serve printed.");
        }
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new ForbiddenResponse("Peril takes no request from another site's page.");
        }
    }

    private void admitGm(Context request) {
        if (!links.isGm(request.pathParam(TOKEN))) {
            throw new ForbiddenResponse(NO_LINK);
        }
    }

    private String admitPlayer(Context request) {
        String id = links.player(request.pathParam(TOKEN)).orElseThrow(() -> new ForbiddenResponse(NO_LINK));
        if (request.isMultipart()) {
            throw new UnsupportedMediaTypeResponse("A player's page sends no files.");
        }
        return id;
    }

    private void admitProgram(Context request) {
        String given = Objects.requireNonNullElse(request.header("Authorization"), "");
        if (!given.regionMatches(true, 0, BEARER, 0, BEARER.length())
                || !links.isGm(given.substring(BEARER.length()))) {
            request.header("WWW-Authenticate", BEARER.strip());
            throw new UnauthorizedResponse("Send the token from the GM's link as Authorization: Bearer TOKEN.");
        }
    }
}
