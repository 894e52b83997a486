package peril.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.app.web.Server;
import peril.app.web.http.Address;
import peril.app.web.http.Links;
import peril.text.Refusal;
import peril.text.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "peril serve",
        description = "The web table: the GM's screen, and a page for each player. Prints the GM's link.",
        footer = "%nExample: peril serve -c pass.campaign --share")
final class ServeProgram extends Program {
    @Option(
            names = {"-c", "--campaign"},
            paramLabel = "FILE",
            description = "The campaign, as made by peril new. Default: one in your data folder.")
    @Nullable
    Path file;

    @Option(names = "--port", paramLabel = "N", description = "The port, or 0 for any that is free. Default: 7374.")
    String port = "7374";

    @Option(names = "--no-open", description = "Do not open the browser.")
    boolean noOpen;

    @Option(names = "--share", description = "Let phones on the local network in, each by its player's link.")
    boolean share;

    @Option(
            names = "--address",
            paramLabel = "IP",
            description = "With --share, the one address of this machine to listen on.")
    String address = "";

    @Option(names = "--new-links", description = "Revoke every link, the GM's too, and make new ones.")
    boolean newLinks;

    private String lastFault = "";

    /** Serves until the process ends, or the thread is interrupted. */
    @Override
    public void run(Call call) {
        if (!address.isEmpty() && !share) {
            throw new Refusal("--address is for a shared table.", "Add --share, or leave it out.");
        }
        String host = share ? address.isEmpty() ? Address.EVERY : address : Address.LOOPBACK;
        Address wanted = new Address(host, UserText.whole(port, "--port", 0, 65_535), share);
        Terminal terminal = call.terminal();
        try (Server.BoundPort bound = Server.listen(wanted)) {
            Path named = file != null ? file : call.campaign();
            Path path = named != null ? named : usualCampaign(terminal.environment());
            // A name that is mistyped must not start a campaign.
            boolean fresh = named == null && Files.notExists(path);
            Links links = new Links(path);
            try (Campaign campaign = fresh ? Campaign.create(path) : Campaign.open(path)) {
                if (fresh || newLinks) {
                    links.revokeAll();
                }
                try (Server server = bound.serve(campaign, links, fault -> report(fault, terminal))) {
                    announce(server, (fresh ? "Started a new campaign in " : "Serving ") + path + ".", terminal);
                    new CountDownLatch(1).await();
                } catch (InterruptedException stopped) {
                    terminal.err().println("The table is closed.");
                }
            }
        }
    }

    private void announce(Server server, String campaign, Terminal terminal) {
        terminal.err()
                .println(UserText.printable(campaign)
                        + " Ctrl-C stops the table; all is saved as it happens. The GM's link:");
        terminal.err().flush();
        terminal.out().println(server.gmLink());
        terminal.out().flush();
        if (share) {
            terminal.err()
                    .println("The players' links, which the Party page shows as QR codes, with those of any crowd:");
            server.playerLinks()
                    .forEach((name, link) -> terminal.err().println("  " + UserText.printable(name) + "  " + link));
        }
        if (!noOpen && !openBrowser(server.gmLink())) {
            terminal.err().println("No browser could be started. Open the link in one.");
        }
        terminal.err().flush();
    }

    /** A full disk or an unfit file is told in a line, and not again while it repeats. Anything else is a bug. */
    private synchronized void report(Throwable fault, Terminal terminal) {
        String message = String.valueOf(fault.getMessage());
        if (!(fault instanceof UncheckedIOException || fault instanceof Refusal)) {
            fault.printStackTrace(terminal.err());
        } else if (!message.equals(lastFault)) {
            terminal.err().println(UserText.printable(message));
        }
        lastFault = message;
        terminal.err().flush();
    }

    /** The same campaign from whichever folder Peril is started. */
    private static Path usualCampaign(Map<String, String> environment) {
        Path folder = Stream.of("XDG_DATA_HOME", "APPDATA")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElseGet(() ->
                        Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "share"))
                .resolve("peril");
        try {
            return Files.createDirectories(folder).resolve("table.campaign");
        } catch (IOException e) {
            throw new UncheckedIOException(folder + " cannot be made. Name a campaign with -c FILE.", e);
        }
    }

    /** By the system's own opener, as a small runtime has no java.desktop. */
    private static boolean openBrowser(String link) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
