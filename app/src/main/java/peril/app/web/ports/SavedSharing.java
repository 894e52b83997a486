package peril.app.web.ports;

import java.util.Optional;
import peril.app.campaign.folder.Settings;
import peril.app.web.http.Address;
import peril.app.web.http.PublicAddress;
import peril.app.web.http.Sharing;
import peril.text.Refusal;
import peril.text.UserText;

/** The sharing that the GM last chose on the web, for a start with no options to say it. */
public record SavedSharing(Settings settings) {
    private static final String NETWORK = "share";
    private static final String CHOSEN = "address";
    private static final String ELSEWHERE = "share-elsewhere";
    private static final String URL = "share-url";
    private static final String PORT = "share-port";

    public void save(Sharing sharing) {
        settings.set(NETWORK, Boolean.toString(sharing.address().shared()));
        settings.set(CHOSEN, sharing.chosen());
        settings.set(ELSEWHERE, Boolean.toString(sharing.elsewhere().isPresent()));
        sharing.elsewhere().ifPresent(address -> {
            settings.set(URL, address.origin());
            settings.set(PORT, Integer.toString(address.port()));
        });
    }

    /** Without the port for players elsewhere, which another program may have by now. */
    public Sharing onNetwork(int port) {
        boolean shared = Boolean.parseBoolean(settings.get(NETWORK));
        return new Sharing(
                new Address(shared ? Address.EVERY : Address.LOOPBACK, port, shared),
                settings.get(CHOSEN),
                Optional.empty());
    }

    public Optional<PublicAddress> elsewhere() {
        return lastElsewhere().filter(address -> Boolean.parseBoolean(settings.get(ELSEWHERE)));
    }

    /** Even if it has been turned off since. */
    public Optional<PublicAddress> lastElsewhere() {
        try {
            return Optional.of(PublicAddress.of(
                    settings.get(URL), UserText.whole(settings.get(PORT), PORT, 0, Address.LAST_PORT)));
        } catch (Refusal neverSet) {
            return Optional.empty();
        }
    }
}
