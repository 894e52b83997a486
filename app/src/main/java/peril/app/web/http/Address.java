package peril.app.web.http;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import peril.text.Refusal;

/**
 * Where the table listens.
 *
 * @param host an IPv4 address of this machine, or {@link #EVERY}
 * @param port 0 for any that is free
 */
public record Address(String host, int port, boolean shared) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final String EVERY = "0.0.0.0";
    public static final int USUAL_PORT = 7374;
    public static final int LAST_PORT = 65_535;

    private static final Pattern NUMERIC = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vbox|vmnet|bridge|utun|tun|tap).*");

    public Address {
        if (!NUMERIC.matcher(host).matches()) {
            throw new Refusal(Refusal.quote(host) + " is not an address.", "Write it like 192.168.1.20.");
        }
    }

    /**
     * Whether a request may name this host. No domain name but localhost is accepted, since its owner could point
     * it here.
     */
    public boolean answersTo(String hostAndPort) {
        String named = hostAndPort.replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT);
        return named.equals("localhost")
                || named.equals(LOOPBACK)
                || (shared && NUMERIC.matcher(named).matches());
    }

    /** The start of a link that works on this machine. */
    public String forGm() {
        return origin(host.equals(EVERY) ? LOOPBACK : host);
    }

    /** The addresses that it listens on, the likeliest to reach a phone first. There is at least one. */
    List<String> hosts() {
        List<String> found = host.equals(EVERY) ? onLocalNetwork() : List.of(host);
        return found.isEmpty() ? List.of(LOOPBACK) : found;
    }

    String origin(String address) {
        return "http://" + address + ":" + port;
    }

    /** Whether the other end of a connection is this machine. */
    public static boolean isOwn(InetAddress remote, InetAddress local) {
        return remote.isLoopbackAddress() || remote.equals(local);
    }

    private static List<String> onLocalNetwork() {
        try {
            List<InetAddress> found = new ArrayList<>();
            List<NetworkInterface> cards = NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparing((NetworkInterface card) ->
                                    VIRTUAL.matcher(card.getName()).matches())
                            .thenComparing(NetworkInterface::getIndex))
                    .toList();
            for (NetworkInterface card : cards) {
                if (card.isUp() && !card.isLoopback()) {
                    card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
                }
            }
            return found.stream()
                    .sorted(Comparator.comparing(address -> !address.isSiteLocalAddress()))
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException e) {
            return List.of();
        }
    }
}
