package peril.app.web.ports;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.stream.Stream;
import peril.app.web.http.Address;

/** Requests written by hand, since Java's own client will not say that it is for another host. */
final class Wire {
    record Reply(int status, String text) {}

    private Wire() {}

    static Socket connect(String address, int port) throws IOException {
        Socket socket = new Socket(address, port);
        socket.setSoTimeout(30_000);
        return socket;
    }

    static Reply ask(int port, String method, String path, String... headers) throws IOException {
        try (Socket socket = connect(Address.LOOPBACK, port)) {
            write(
                    socket,
                    method,
                    path,
                    Stream.concat(Stream.of(headers), Stream.of("Content-Length: 0", "Connection: close"))
                            .toArray(String[]::new));
            String text = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Reply(Integer.parseInt(text.substring(9, 12)), text);
        }
    }

    static void askToUpgrade(Socket socket, String path, String... headers) throws IOException {
        write(
                socket,
                "GET",
                path,
                Stream.concat(
                                Stream.of(headers),
                                Stream.of(
                                        "Upgrade: websocket",
                                        "Connection: Upgrade",
                                        "Sec-WebSocket-Version: 13",
                                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="))
                        .toArray(String[]::new));
    }

    /** Asks for a WebSocket, and gives the status. */
    static int upgrade(Socket socket, String path, String... headers) throws IOException {
        askToUpgrade(socket, path, headers);
        return Integer.parseInt(
                new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9));
    }

    /** Returns once the server has hung up. A page's socket is sent something every few seconds, until then. */
    static void awaitEnd(Socket socket) throws IOException {
        Instant limit = Instant.now().plusSeconds(20);
        while (socket.getInputStream().read() >= 0) {
            if (Instant.now().isAfter(limit)) {
                throw new AssertionError("The connection is still open.");
            }
        }
    }

    private static void write(Socket socket, String method, String path, String... headers) throws IOException {
        socket.getOutputStream()
                .write((method + " " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n")
                        .getBytes(StandardCharsets.UTF_8));
    }
}
