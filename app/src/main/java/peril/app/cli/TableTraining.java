package peril.app.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import peril.app.cli.program.Terminal;

/** The web table's part of {@link Training}: serves on a free loopback port, and visits itself as a browser would. */
final class TableTraining {
    private static final int PATIENCE_MILLIS = 20_000;

    private TableTraining() {}

    static void run(Path campaign) throws IOException {
        PipedWriter out = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(out));
        Thread table = new Thread(() -> {
            try (PrintWriter writer = new PrintWriter(out)) {
                Main.run(
                        List.of("serve", "-c", campaign.toString(), "--port", "0", "--no-open"),
                        new Terminal(
                                writer,
                                new PrintWriter(Writer.nullWriter()),
                                Map.of("XDG_DATA_HOME", String.valueOf(campaign.getParent())),
                                false,
                                false));
            }
        });
        table.start();
        try {
            String link = printed.readLine();
            // If the server could not listen, the rest of the training is still worth doing.
            if (link != null) {
                visit(URI.create(link));
            }
        } finally {
            table.interrupt();
            try {
                table.join(PATIENCE_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void visit(URI link) throws IOException {
        String form = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 15\r\n\r\nline=advance+1r";
        ask(link, "GET", "table", "\r\n");
        ask(link, "POST", "example", form);
        for (String page : List.of("table", "/assets/gm.js", "odds", "hazards", "party", "log", "ask?verb=expose")) {
            ask(link, "GET", page, "\r\n");
        }
        ask(
                link,
                "GET",
                "live?page=table",
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        ask(link, "POST", "do", form);
    }

    private static void ask(URI link, String method, String page, String rest) throws IOException {
        try (Socket socket = new Socket(link.getHost(), link.getPort())) {
            socket.setSoTimeout(PATIENCE_MILLIS);
            String request = method + " " + link.resolve(page).toURL().getFile() + " HTTP/1.1\r\nHost: "
                    + link.getAuthority() + "\r\n" + rest;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            String status = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
            if (status == null || !status.matches("HTTP/1.1 (200|101).*")) {
                throw new IllegalStateException(method + " " + page + " failed: " + status);
            }
        }
    }
}
