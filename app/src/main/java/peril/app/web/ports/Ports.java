package peril.app.web.ports;

import java.io.UncheckedIOException;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Address;
import peril.app.web.http.PublicAddress;
import peril.app.web.http.Sharing;
import peril.text.Refusal;

/** The table's ports. They are taken before anything else is opened or made, and may change while it is served. */
public final class Ports implements AutoCloseable {
    public static final int MOST_CONNECTIONS = 200;
    public static final int MOST_FORM_BYTES = 256 * 1024;

    private static final String ANOTHER_PORT = "another port with --port N";
    private static final int TRIES = 50;
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

    /** Where it listens whenever it is shared. */
    private final String sharedHost;

    private final ServerSocketChannel gmSocket;
    private final Optional<ServerSocketChannel> playersSocket;
    private volatile Sharing sharing;
    private @Nullable Supplier<AccessControl> open;
    private @Nullable GmPort gm;
    private @Nullable PlayersPort players;

    /** A port of 0 becomes one that is free. */
    public Ports(Sharing wanted) {
        Address address = wanted.address();
        sharedHost = address.shared() ? address.host() : Address.EVERY;
        gmSocket = Listening.bind(
                address.host(),
                address.port(),
                address.shared() ? ANOTHER_PORT + ", or another --address" : ANOTHER_PORT);
        try {
            playersSocket = wanted.elsewhere()
                    .map(tunnel -> Listening.bind(Address.LOOPBACK, tunnel.port(), "another port with --share-port N"));
        } catch (UncheckedIOException e) {
            Listening.release(gmSocket);
            throw e;
        }
        sharing = wanted.at(new Address(address.host(), gmSocket.socket().getLocalPort(), address.shared()))
                .through(playersSocket.flatMap(socket -> wanted.elsewhere().map(tunnel -> at(tunnel, socket))));
    }

    private static PublicAddress at(PublicAddress tunnel, ServerSocketChannel socket) {
        return new PublicAddress(tunnel.authority(), socket.socket().getLocalPort());
    }

    public Sharing sharing() {
        return sharing;
    }

    /** Starts answering, with the routes of whichever campaign is open. */
    public synchronized void serve(Supplier<AccessControl> open) {
        this.open = open;
        gm = new GmPort(gmSocket, this::sharing, new Dispatcher(open));
        playersSocket.ifPresent(this::servePlayers);
    }

    private void servePlayers(ServerSocketChannel socket) {
        Supplier<AccessControl> routes = Objects.requireNonNull(open);
        players = new PlayersPort(
                socket,
                this::sharing,
                new Dispatcher(routes),
                token -> routes.get().web().links.isForHttps(token));
    }

    /** Lets the local network in, or shuts it out. */
    public synchronized void shareOnNetwork(boolean shared) {
        Address before = sharing.address();
        if (before.shared() == shared) {
            return;
        }
        GmPort port = Objects.requireNonNull(gm);
        Address after = new Address(shared ? sharedHost : Address.LOOPBACK, before.port(), shared);
        // No system lets one port be taken both for every address and for one.
        port.stopAccepting();
        try {
            port.accept(retake(after, port));
        } catch (UncheckedIOException taken) {
            port.accept(retake(before, port));
            throw new Refusal(
                    "Another program has port " + before.port() + " on the network, so sharing is as it was.",
                    "Stop that program, and try again.");
        }
        sharing = sharing.at(after);
        if (!shared) {
            port.dropOtherDevices();
        }
    }

    /** A socket takes a moment to go. Windows may also keep a port for as long as any of its connections lasts. */
    private static ServerSocketChannel retake(Address address, GmPort port) {
        for (int tried = 1; ; tried++) {
            try {
                return Listening.bind(address.host(), address.port(), ANOTHER_PORT);
            } catch (UncheckedIOException stillTaken) {
                if (tried == 2 * TRIES) {
                    throw stillTaken;
                } else if (tried == TRIES) {
                    port.dropAll();
                }
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
        }
    }

    /** Which of this machine's addresses goes in the players' links. */
    public synchronized void choose(String host) {
        if (!sharing.onLocalNetwork().contains(host)) {
            throw new Refusal(
                    Refusal.quote(host) + " is not one of this computer's addresses.", "Choose one that is listed.");
        }
        sharing = sharing.choosing(host);
    }

    /** Opens the players' port, or changes it, or with nothing closes it. If the port cannot be had, all stays as it is. */
    public synchronized void shareElsewhere(Optional<PublicAddress> wanted) {
        if (!wanted.map(PublicAddress::port).equals(sharing.elsewhere().map(PublicAddress::port))) {
            Optional<ServerSocketChannel> socket =
                    wanted.map(tunnel -> Listening.bind(Address.LOOPBACK, tunnel.port(), "another port"));
            closePlayers();
            sharing = sharing.through(socket.flatMap(taken -> wanted.map(tunnel -> at(tunnel, taken))));
            socket.ifPresent(this::servePlayers);
        } else {
            sharing = sharing.through(wanted);
        }
    }

    private void closePlayers() {
        if (players != null) {
            players.close();
            players = null;
        }
    }

    @Override
    public synchronized void close() {
        closePlayers();
        if (gm != null) {
            gm.close();
            gm = null;
        }
        Listening.release(gmSocket);
        playersSocket.ifPresent(Listening::release);
    }
}
