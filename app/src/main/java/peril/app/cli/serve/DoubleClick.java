package peril.app.cli.serve;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import peril.app.campaign.folder.DataFolder;
import peril.app.web.Server;
import peril.app.web.campaigns.FailedStart;
import peril.app.web.http.PublicAddress;
import peril.app.web.ports.Ports;
import peril.app.web.ports.SavedSharing;
import peril.text.Refusal;

/** Starts the table for a GM who has no console. All that they must know is told in the browser. */
public final class DoubleClick {
    private static final int PORTS_TRIED = 10;
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final long PAUSE_MILLIS = 100;

    private final Map<String, String> environment;
    private final int port;
    private final Consumer<String> browser;

    /** {@code port} is the one to try first. */
    public DoubleClick(Map<String, String> environment, int port, Consumer<String> browser) {
        this.environment = environment;
        this.port = port;
        this.browser = browser;
    }

    /** Returns when the table has closed, or at once if one is running already. Gives whether all went well. */
    public boolean run() {
        try {
            DataFolder folder = DataFolder.of(environment);
            try (Running running = new Running(folder.made())) {
                openOrServe(folder, running);
            }
            return true;
        } catch (InterruptedException stopped) {
            return true;
        } catch (IOException | RuntimeException | Error fault) {
            show(fault);
            return false;
        }
    }

    private void openOrServe(DataFolder folder, Running running) throws IOException, InterruptedException {
        Instant limit = Instant.now().plus(PATIENCE);
        while (!running.claim()) {
            Optional<String> link = running.link();
            if (link.isPresent()) {
                browser.accept(link.get());
                return;
            }
            if (Instant.now().isAfter(limit)) {
                throw new Refusal(
                        "Peril is running already, but has not opened its table.",
                        "End it in the Task Manager, or restart the computer.");
            }
            Thread.sleep(PAUSE_MILLIS);
        }
        try (PrintWriter log =
                new PrintWriter(Files.newBufferedWriter(folder.path().resolve("peril.log")))) {
            serve(folder, running, new FaultReport(log));
        }
    }

    private void serve(DataFolder folder, Running running, FaultReport faults) throws InterruptedException {
        SavedSharing saved = new SavedSharing(folder.settings());
        List<String> troubles = new ArrayList<>();
        try (Ports ports = take(saved, troubles)) {
            FirstCampaign first = first(folder);
            troubles.add(first.trouble());
            Server.Listener listener = new Server.Listener() {
                @Override
                public void fault(Throwable fault) {
                    faults.tell(fault);
                }

                @Override
                public void opened(Path file, String gmLink) {
                    running.publish(gmLink);
                }
            };
            try (Server server = new Server(
                    ports, first.campaign(), folder, String.join(" ", troubles).strip(), listener)) {
                running.publish(server.gmLink());
                browser.accept(server.gmLink());
                server.awaitQuit();
                running.withdraw();
            }
        }
    }

    /** The ports are tried in one order, so that the players' links are the same next time. */
    private Ports take(SavedSharing saved, List<String> troubles) {
        Optional<PublicAddress> elsewhere = saved.elsewhere();
        if (elsewhere.isPresent()) {
            try {
                return take(saved, elsewhere);
            } catch (UncheckedIOException taken) {
                troubles.add("Another program has port " + elsewhere.get().port()
                        + ", so players elsewhere cannot join. Choose another on the Party page.");
            }
        }
        return take(saved, Optional.empty());
    }

    private Ports take(SavedSharing saved, Optional<PublicAddress> elsewhere) {
        // The usual port for players elsewhere is the next one up.
        for (int next = port; next < port + 2 * PORTS_TRIED; next += 2) {
            try {
                return new Ports(saved.onNetwork(next).through(elsewhere));
            } catch (UncheckedIOException taken) {
                // The next may be free.
            }
        }
        return new Ports(saved.onNetwork(0).through(elsewhere));
    }

    private static FirstCampaign first(DataFolder folder) {
        try {
            return FirstCampaign.usual(folder);
        } catch (Refusal | UncheckedIOException unfit) {
            return FirstCampaign.instead(folder, String.valueOf(unfit.getMessage()));
        }
    }

    /** Shows a failure to start. No server is running, so the page is written to a file. */
    private void show(Throwable fault) {
        StringWriter words = new StringWriter();
        new FaultReport(new PrintWriter(words)).tell(fault);
        try {
            Path page = Files.writeString(Files.createTempFile("peril-", ".html"), FailedStart.html(words.toString()));
            browser.accept(page.toUri().toString());
        } catch (IOException nowhereToWrite) {
            throw new UncheckedIOException(words.toString(), nowhereToWrite);
        }
    }
}
