package peril.app.web.http;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How far the table reaches just now.
 *
 * @param chosen which of this machine's addresses the GM wants in the players' links; empty for the likeliest
 */
public record Sharing(Address address, String chosen, Optional<PublicAddress> elsewhere) {
    public Sharing(Address address, Optional<PublicAddress> elsewhere) {
        this(address, "", elsewhere);
    }

    /** Whether the players' links work on any device but this one. */
    public boolean reachesPhones() {
        return address.shared() || elsewhere.isPresent();
    }

    /** The addresses that phones on the local network might use. The first is the one in their links. */
    public List<String> onLocalNetwork() {
        return address.hosts().stream()
                .sorted(Comparator.comparing(host -> !host.equals(chosen)))
                .toList();
    }

    /** The start of each player's link. */
    public String forPlayers() {
        return elsewhere
                .map(PublicAddress::origin)
                .orElseGet(() -> address.origin(onLocalNetwork().get(0)));
    }

    public Sharing at(Address moved) {
        return new Sharing(moved, chosen, elsewhere);
    }

    public Sharing choosing(String host) {
        return new Sharing(address, host, elsewhere);
    }

    public Sharing through(Optional<PublicAddress> tunnel) {
        return new Sharing(address, chosen, tunnel);
    }
}
