package peril.app.web.ports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;

/**
 * Keeps each connection in one pool of a limited size. A full pool closes its oldest, and never refuses a new one, so
 * nobody is locked out by connections that only sit there.
 */
final class ConnectionPools implements Connection.Listener {
    /** A connection is a stranger's until a request on it shows otherwise. */
    private static final String STRANGERS = "";

    private static final int MOST_STRANGERS = 128;

    /** The oldest first. */
    private final Map<EndPoint, String> pools = new LinkedHashMap<>();

    @Override
    public void onOpened(Connection connection) {
        // A WebSocket is opened on an endpoint that is already in a pool.
        if (!has(connection.getEndPoint())) {
            put(connection.getEndPoint(), STRANGERS, MOST_STRANGERS);
        }
    }

    private synchronized boolean has(EndPoint end) {
        return pools.containsKey(end);
    }

    void put(EndPoint end, String pool, int most) {
        displace(end, pool, most).forEach(EndPoint::close);
    }

    private synchronized List<EndPoint> displace(EndPoint end, String pool, int most) {
        pools.keySet().removeIf(each -> each.equals(end) || !each.isOpen());
        pools.put(end, pool);
        List<EndPoint> members = pools.entrySet().stream()
                .filter(each -> each.getValue().equals(pool))
                .map(Map.Entry::getKey)
                .toList();
        List<EndPoint> oldest = members.subList(0, Math.max(0, members.size() - most));
        oldest.forEach(pools::remove);
        return oldest;
    }
}
