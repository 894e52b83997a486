package peril.app.web.ports;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.DoSHandler;
import org.eclipse.jetty.util.Callback;

/**
 * Limits each player's requests and connections, and those of all strangers together. All of a tunnel's traffic comes
 * from loopback, so only the token can tell them apart.
 */
final class TokenLimits extends Handler.Wrapper {
    private static final Pattern LINK = Pattern.compile("/player/([0-9a-f]{32})/.*");
    private static final String STRANGERS = "";
    private static final String RELOAD_SECONDS = "10";
    private static final int MOST_SOCKETS = 6;
    private static final int MOST_REQUESTING = 32;

    // So many a second, after a burst of so many. A page and its files are about 15 requests.
    private static final DoSHandler.Tracker.Factory PLAYER_RATE = rate(20, 150);
    private static final DoSHandler.Tracker.Factory STRANGER_RATE = rate(5, 30);

    private final Predicate<String> isPlayers;
    private final Map<String, DoSHandler.Tracker> rates = new ConcurrentHashMap<>();
    private final ConnectionPools pools = new ConnectionPools();

    TokenLimits(Predicate<String> isPlayers) {
        this.isPlayers = isPlayers;
    }

    private static DoSHandler.Tracker.Factory rate(int perSecond, int burst) {
        return new DoSHandler.LeakingBucketTrackerFactory(perSecond, burst, Duration.ZERO);
    }

    Connection.Listener connections() {
        return pools;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        Matcher link =
                LINK.matcher(Objects.requireNonNullElse(request.getHttpURI().getPath(), ""));
        String token = link.matches() && isPlayers.test(link.group(1)) ? link.group(1) : STRANGERS;
        boolean stranger = token.equals(STRANGERS);
        boolean allowed = rates.computeIfAbsent(token, (stranger ? STRANGER_RATE : PLAYER_RATE)::newTracker)
                .onRequest(System.nanoTime());
        if (stranger || !allowed) {
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
        }
        if (!allowed) {
            response.setStatus(HttpStatus.TOO_MANY_REQUESTS_429);
            // A phone whose campaign is not open counts as a stranger, and must keep retrying until the campaign is
            // back.
            response.getHeaders().put("Refresh", RELOAD_SECONDS);
            response.getHeaders().put(HttpHeader.RETRY_AFTER, "1").put(HttpHeader.CONTENT_TYPE, "text/plain");
            response.write(
                    true,
                    StandardCharsets.UTF_8.encode("That is too much at once, so nothing was done. Wait a moment."),
                    callback);
            return true;
        }
        if (!stranger) {
            EndPoint end = request.getConnectionMetaData().getConnection().getEndPoint();
            if (request.getHeaders().contains(HttpHeader.UPGRADE)) {
                pools.put(end, token + " sockets", MOST_SOCKETS);
            } else {
                pools.put(end, token, MOST_REQUESTING);
            }
        }
        return super.handle(request, response, callback);
    }
}
