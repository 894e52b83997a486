package peril.app.web.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import peril.text.Refusal;

/**
 * Where players elsewhere reach the table: through a tunnel or a reverse proxy that supplies HTTPS.
 *
 * @param authority the host as a browser names it, in lower case, with its port unless that is 443
 * @param port the loopback port to which the tunnel leads; 0 for any that is free
 */
public record PublicAddress(String authority, int port) {
    public static final int USUAL_PORT = 7375;

    private static final int HTTPS_PORT = 443;
    private static final String EXAMPLE = "Write it like https://table.example.org, as your tunnel or proxy gives it.";

    public static PublicAddress of(String url, int port) {
        URI given;
        try {
            given = new URI(url.strip()).parseServerAuthority();
        } catch (URISyntaxException e) {
            throw new Refusal(Refusal.quote(url) + " is not a web address.", EXAMPLE);
        }
        if (!"https".equalsIgnoreCase(given.getScheme()) || given.getHost() == null) {
            throw new Refusal(
                    Refusal.quote(url)
                            + " does not start with https:// and a name, so it would not keep links private.",
                    EXAMPLE);
        }
        if (given.getRawUserInfo() != null
                || !List.of("", "/").contains(given.getRawPath())
                || given.getRawQuery() != null
                || given.getRawFragment() != null) {
            throw new Refusal(Refusal.quote(url) + " has more than a name, and Peril needs a name to itself.", EXAMPLE);
        }
        if (given.getPort() == 0 || given.getPort() > Address.LAST_PORT) {
            throw new Refusal(Refusal.quote(url) + " names a port that cannot exist.", EXAMPLE);
        }
        String host = given.getHost().toLowerCase(Locale.ROOT);
        return new PublicAddress(
                given.getPort() < 0 || given.getPort() == HTTPS_PORT ? host : host + ":" + given.getPort(), port);
    }

    /** The start of each player's link. */
    public String origin() {
        return "https://" + authority;
    }

    public boolean answersTo(String host) {
        return host.equalsIgnoreCase(authority) || host.equalsIgnoreCase(authority + ":" + HTTPS_PORT);
    }
}
