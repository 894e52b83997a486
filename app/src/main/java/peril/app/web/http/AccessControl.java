package peril.app.web.http;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import io.javalin.http.UnsupportedMediaTypeResponse;
import io.javalin.websocket.WsContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * The routes of one campaign, and who gets in. Every route is declared here with the link that it needs, so none can
 * forget to ask.
 */
public final class AccessControl {
    public static final String TOKEN = "token";
    public static final String API = "/api/";
    public static final String NO_LINK =
            "This link does not open the campaign that is on the table. If you are the GM, start Peril again to get the right one. If you are a player, ask the GM.";

    private static final String NO_PLAYERS_LINK =
            "This link does not work just now. If the GM has another campaign open, this page comes back by itself when yours does. Otherwise, ask the GM for a new link.";
    private static final String GM = "/gm/{token}/";
    private static final String PLAYER = "/player/{token}/";
    private static final String BEARER = "Bearer ";
    private static final String WITHOUT_FILE = "needs no campaign";

    /** A port knows nothing about a route except whether it is a player's. */
    public record Route(HandlerType method, String path) {
        public boolean isPlayers() {
            return isPlayersPath(path);
        }
    }

    /** {@code admit} throws unless the request may open it. */
    public record GuardedSocket(Handler admit, Live.Socket socket) {}

    private final WebContext web;
    private final Handler stranger;
    private final Map<Route, Handler> handlers = new LinkedHashMap<>();
    private final Map<Route, GuardedSocket> sockets = new LinkedHashMap<>();

    /** {@code stranger} answers a route of the GM's that is asked for with another token than this campaign's. */
    public AccessControl(WebContext web, Handler stranger) {
        this.web = web;
        this.stranger = stranger;
    }

    public static String gmPath(String token) {
        return "/gm/" + token + "/table";
    }

    static String playerPath(String token) {
        return "/player/" + token + "/sheet";
    }

    static boolean isPlayersPath(String path) {
        return path.startsWith("/player/");
    }

    /** Whether this request was let in with the GM's token. */
    static boolean isGm(Context request) {
        return request.attribute(GM) != null;
    }

    static boolean isGm(WsContext opened) {
        return opened.attribute(GM) != null;
    }

    /** Whether this request's route can do its work while the campaign's file is unfit. */
    static boolean needsNoFile(Context request) {
        return request.attribute(WITHOUT_FILE) != null;
    }

    /** The same route, which works whatever has become of the campaign's file. */
    public static Handler withoutFile(Handler route) {
        return request -> {
            request.attribute(WITHOUT_FILE, true);
            route.handle(request);
        };
    }

    public WebContext web() {
        return web;
    }

    public Map<Route, Handler> handlers() {
        return handlers;
    }

    public Map<Route, GuardedSocket> sockets() {
        return sockets;
    }

    public void gmReads(String path, Handler handler) {
        gm(HandlerType.GET, path, handler);
    }

    public void gmSends(String path, Handler handler) {
        gm(HandlerType.POST, path, handler);
    }

    private void gm(HandlerType method, String path, Handler handler) {
        Handler guarded = guard(request -> {}, handler);
        handlers.put(
                new Route(method, GM + path),
                request -> (web.links.isGm(request.pathParam(TOKEN)) ? guarded : stranger).handle(request));
    }

    /** The handler is given the id of the player's character. */
    public void player(HandlerType method, String path, BiConsumer<Context, String> handler) {
        handlers.put(new Route(method, PLAYER + path), request -> {
            handler.accept(request, admitPlayer(request));
            admitPlayer(request); // A namesake may have taken the id meanwhile.
        });
    }

    public void api(HandlerType method, String path, Handler handler) {
        handlers.put(new Route(method, API + path), guard(this::admitProgram, handler));
    }

    public void gmSocket(Live.Socket socket) {
        sockets.put(
                new Route(HandlerType.GET, GM + "live"),
                new GuardedSocket(guard(this::admitGm, request -> {}), socket));
    }

    public void playerSocket(Live.Socket socket) {
        sockets.put(new Route(HandlerType.GET, PLAYER + "live"), new GuardedSocket(this::admitPlayer, socket));
    }

    private static Handler guard(Handler admit, Handler handler) {
        return request -> {
            admit.handle(request);
            request.attribute(GM, true);
            handler.handle(request);
        };
    }

    private void admitGm(Context request) {
        if (!web.links.isGm(request.pathParam(TOKEN))) {
            throw new ForbiddenResponse(NO_LINK);
        }
    }

    private String admitPlayer(Context request) {
        String id = web.links
                .player(request.pathParam(TOKEN), Channel.of(request))
                .orElseThrow(() -> new ForbiddenResponse(NO_PLAYERS_LINK));
        if (request.isMultipart()) {
            throw new UnsupportedMediaTypeResponse("A player's page sends no files.");
        }
        return id;
    }

    private void admitProgram(Context request) {
        String given = Objects.requireNonNullElse(request.header("Authorization"), "");
        if (!given.regionMatches(true, 0, BEARER, 0, BEARER.length())
                || !web.links.isGm(given.substring(BEARER.length()))) {
            request.header("WWW-Authenticate", BEARER.strip());
            throw new UnauthorizedResponse("Send the token from the GM's link as Authorization: Bearer TOKEN.");
        }
    }
}
