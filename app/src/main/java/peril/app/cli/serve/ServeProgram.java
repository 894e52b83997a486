package peril.app.cli.serve;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.DataFolder;
import peril.app.campaign.store.CampaignFiles;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.app.web.Server;
import peril.app.web.http.Address;
import peril.app.web.http.Links;
import peril.app.web.http.PublicAddress;
import peril.app.web.http.Sharing;
import peril.app.web.ports.Ports;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "peril serve",
        description = "The web table: the GM's screen, and a page for each player. Prints the GM's link.",
        footer = "%nExample: peril serve -c pass.campaign --share")
public final class ServeProgram extends Program {
    @Option(
            names = {"-c", "--campaign"},
            paramLabel = "FILE",
            description =
                    "The campaign, as made by peril new. Default: the one last chosen on the Campaigns page, or one in your data folder.")
    @Nullable
    Path file;

    @Option(names = "--port", paramLabel = "N", description = "The port, or 0 for any that is free. Default: 7374.")
    String port = Integer.toString(Address.USUAL_PORT);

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

    @Option(names = "--new", description = "Make the campaign that -c names, if it does not exist.")
    boolean make;

    @Option(
            names = "--share-url",
            paramLabel = "URL",
            description = "For players elsewhere: the HTTPS address of your tunnel or reverse proxy.")
    @Nullable
    String shareUrl;

    @Option(
            names = "--share-port",
            paramLabel = "N",
            description = "With --share-url, the loopback port to which the tunnel leads. Default: 7375.")
    @Nullable
    String sharePort;

    /** Serves until the GM quits, the process ends, or the thread is interrupted. */
    @Override
    public void run(Call call) {
        Terminal terminal = call.terminal();
        DataFolder folder = DataFolder.of(terminal.environment());
        Path named = file != null ? file : call.campaign();
        if (make && named == null) {
            throw new Refusal("--new needs a campaign's name.", "Write it like: peril serve -c pass.campaign --new");
        }
        try (Ports ports = new Ports(sharing())) {
            FirstCampaign first = named == null ? FirstCampaign.usual(folder) : named(named, folder, terminal);
            try (Campaign campaign = first.campaign()) {
                if (newLinks) {
                    new Links(campaign.file()).revokeAll();
                }
                try (Server server = new Server(ports, campaign, folder, first.trouble(), listener(terminal))) {
                    announce(server, first, ports.sharing(), terminal);
                    server.awaitQuit();
                } catch (InterruptedException stopped) {
                    // It is closed as if the GM had quit.
                }
                terminal.err().println("The table is closed.");
            }
        }
    }

    private Sharing sharing() {
        if (!address.isEmpty() && !share) {
            throw new Refusal("--address is for a shared table.", "Add --share, or leave it out.");
        }
        if (sharePort != null && shareUrl == null) {
            throw new Refusal("--share-port is for players elsewhere.", "Add --share-url, or leave it out.");
        }
        String host = share ? address.isEmpty() ? Address.EVERY : address : Address.LOOPBACK;
        int own = UserText.whole(port, "--port", 0, Address.LAST_PORT);
        int players = sharePort == null
                ? PublicAddress.USUAL_PORT
                : UserText.whole(sharePort, "--share-port", 0, Address.LAST_PORT);
        if (shareUrl != null && players == own && own != 0) {
            throw new Refusal(
                    "Port " + own + " is the GM's, and players elsewhere need one of their own.",
                    "Choose another --share-port.");
        }
        return new Sharing(
                new Address(host, own, share),
                Optional.ofNullable(shareUrl).map(url -> PublicAddress.of(url, players)));
    }

    /** A name that is mistyped must not start a campaign, so a new one is only offered. */
    private FirstCampaign named(Path named, DataFolder folder, Terminal terminal) {
        if (Files.exists(named) || (!make && !CampaignFiles.backupsOf(named).isEmpty())) {
            return FirstCampaign.open(named);
        }
        String shown = UserText.printable(named.toString());
        Optional<Path> namesake = make ? Optional.empty() : folder.called(named.toString());
        if (namesake.isPresent()) {
            throw new Refusal(
                            "There is no such file here, but your campaigns' folder has a campaign of that name.",
                            "Give -c "
                                    + Words.quote(
                                            UserText.printable(namesake.get().toString()))
                                    + ", or add --new to make another here.")
                    .at(shown);
        }
        if (make || terminal.confirms(shown + ": There is no such campaign. Make it?")) {
            return FirstCampaign.create(named);
        }
        throw new Refusal("There is no such campaign.", "Check the name, or add --new to make it.").at(shown);
    }

    private static Server.Listener listener(Terminal terminal) {
        FaultReport faults = new FaultReport(terminal.err());
        return new Server.Listener() {
            @Override
            public void fault(Throwable fault) {
                faults.tell(fault);
            }

            @Override
            public void opened(Path file, String gmLink) {
                terminal.err()
                        .println("Now serving " + UserText.printable(file.toString()) + ". The GM's link: " + gmLink);
                terminal.err().flush();
            }
        };
    }

    private void announce(Server server, FirstCampaign first, Sharing sharing, Terminal terminal) {
        PrintWriter err = terminal.err();
        if (!first.trouble().isEmpty()) {
            err.println(UserText.printable(first.trouble()));
        }
        err.println((first.isNew() ? "Started a new campaign in " : "Serving ")
                + UserText.printable(first.campaign().file().toString())
                + ". Ctrl-C stops the table; all is saved as it happens. The GM's link:");
        err.flush();
        terminal.out().println(server.gmLink());
        terminal.out().flush();
        sharing.elsewhere()
                .ifPresent(tunnel -> err.println("Lead " + tunnel.origin() + " to " + Address.LOOPBACK + ":"
                        + tunnel.port() + ", which has only the players' pages."));
        if (sharing.reachesPhones()) {
            err.println("The players' links, which the Party page shows as QR codes, with those of any crowd:");
            server.playerLinks().forEach((name, link) -> err.println("  " + UserText.printable(name) + "  " + link));
        }
        if (!noOpen && !Browser.open(server.gmLink())) {
            err.println("No browser could be started. Open the link in one.");
        }
        err.flush();
    }
}
