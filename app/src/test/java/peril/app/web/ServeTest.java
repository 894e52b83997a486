package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.Cli;
import peril.app.cli.Main;
import peril.app.cli.program.Terminal;

class ServeTest {
    @TempDir
    Path folder;

    /** Serves on a free port, hands the printed link to the visit, and stops. */
    private URI serve(Consumer<URI> visit, String... arguments) throws Exception {
        PipedWriter out = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(out));
        List<String> words = Stream.concat(Stream.of(arguments), Stream.of("--port", "0", "--no-open"))
                .toList();
        Thread table = new Thread(() -> {
            try (PrintWriter writer = new PrintWriter(out)) {
                Main.run(
                        words,
                        new Terminal(
                                writer,
                                new PrintWriter(new StringWriter()),
                                Map.of("XDG_DATA_HOME", folder.toString()),
                                false,
                                false));
            }
        });
        table.start();
        try {
            URI link = URI.create(printed.readLine());
            visit.accept(link);
            return link;
        } finally {
            table.interrupt();
            table.join();
        }
    }

    @Test
    void theDefaultCampaignIsThereNextTimeBehindTheSameLink() throws Exception {
        URI first = serve(
                link -> {
                    assertThat(link.toString()).matches("http://127\\.0\\.0\\.1:\\d+/gm/[0-9a-f]{32}/table");
                    assertThat(Served.ok(Served.get(link))).contains("Load the example");
                    Served.ok(Served.post(link.resolve("example")));
                },
                "serve");
        String file = folder.resolve("peril/table.campaign").toString();
        URI second =
                serve(link -> assertThat(Served.ok(Served.get(link))).contains("Wren", "Dying"), "-c", file, "serve");
        URI third = serve(link -> Served.ok(Served.get(link)), "serve", "-c", file, "--new-links");
        assertThat(second.getPath()).isEqualTo(first.getPath()).isNotEqualTo(third.getPath());
    }

    @Test
    void aPortInUseIsToldPlainlyAndNothingIsMade() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Cli cli = Cli.peril(
                    "serve", "-c", folder.resolve("new.campaign"), "--no-open", "--port", taken.getLocalPort());
            assertThat(cli.status()).isEqualTo(1);
            assertThat(cli.err())
                    .startsWith("Port " + taken.getLocalPort() + " is in use")
                    .contains("--port")
                    .hasLineCount(1);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void badInputIsRefused() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Not a campaign.");
        assertThat(Cli.peril("serve", "-c", notes, "--no-open", "--port", 0).refused())
                .contains("notes.txt");
        assertThat(Cli.peril("serve", "-c", notes, "--no-open", "--port", 70_000)
                        .refused())
                .contains("--port");
        assertThat(Cli.peril("serve", "-c", notes, "--no-open", "--port", 0, "--address", "127.0.0.1")
                        .refused())
                .contains("--share");
        assertThat(Cli.peril("serve", "-c", folder.resolve("typo.campaign"), "--no-open", "--port", 0)
                        .refused())
                .contains("no such campaign");
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
        assertThat(notes).hasContent("Not a campaign.");
    }

    @Test
    void aNewNameIsOfferedAndMadeOnlyIfAskedFor() throws Exception {
        Path file = folder.resolve("pass.campaign");
        assertThat(Cli.peril("serve", "-c", file, "--no-open", "--port", 0).refused())
                .contains("add --new to make it");
        assertThat(file).doesNotExist();
        serve(link -> Served.ok(Served.post(link.resolve("example"))), "serve", "-c", file.toString(), "--new");
        serve(
                link -> assertThat(Served.ok(Served.get(link))).contains("Wren"),
                "serve",
                "-c",
                file.toString(),
                "--new");
        serve(
                link -> {
                    assertThat(Served.ok(Served.get(link))).doesNotContain("Wren");
                    assertThat(Served.ok(Served.get(link.resolve("campaigns")))).contains("It is kept in " + folder);
                },
                "serve");
    }

    @Test
    void anAddressForPlayersElsewhereDoesNotShareTheGmsPort() throws Exception {
        serve(
                link -> {
                    Served.ok(Served.post(link.resolve("example")));
                    assertThat(Served.ok(Served.get(link.resolve("party"))))
                            .contains("https://table.example.org/player/", "Share on this network");
                },
                "serve",
                "--share-url",
                "https://table.example.org",
                "--share-port",
                "0");
        assertThat(Cli.peril("serve", "--share-port", 7400).refused()).contains("--share-url");
        assertThat(Cli.peril("serve", "--share-url", "http://table.example.org").refused())
                .contains("https://");
        assertThat(Cli.peril("serve", "--share-url", "https://table.example.org", "--share-port", 7374)
                        .refused())
                .contains("is the GM's");
    }

    @Test
    void aCampaignMadeOnTheWebIsNotSaidToBeMissingWhenItsNameIsTyped() throws Exception {
        serve(link -> Served.ok(Served.post(link.resolve("new-campaign"), "name", "Ashes: Part 2")), "serve");
        StringWriter err = new StringWriter();
        Main.run(
                List.of("serve", "-c", "ashes: part 2", "--port", "0", "--no-open"),
                new Terminal(
                        new PrintWriter(new StringWriter()),
                        new PrintWriter(err),
                        Map.of("XDG_DATA_HOME", folder.toString()),
                        false,
                        false));
        assertThat(err.toString()).contains("-c \"" + folder.resolve("peril/Ashes%3A Part 2.campaign") + "\"");
    }

    @Test
    void aFirstCampaignThatHasGoneIsNotQuietlyBegunAgain() throws Exception {
        serve(link -> Served.ok(Served.post(link.resolve("example"))), "serve");
        Files.delete(folder.resolve("peril/table.campaign"));
        serve(
                link -> assertThat(Served.ok(Served.get(link)))
                        .contains("is not there any more", "Its file is gone, but it has a backup"),
                "serve");
    }
}
