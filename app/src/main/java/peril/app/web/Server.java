package peril.app.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.DataFolder;
import peril.app.campaign.store.CampaignFiles;
import peril.app.views.GroupView;
import peril.app.web.campaigns.CampaignRoutes;
import peril.app.web.campaigns.Host;
import peril.app.web.http.AccessControl;
import peril.app.web.http.CampaignLinks;
import peril.app.web.http.Html;
import peril.app.web.http.Links;
import peril.app.web.http.WebContext;
import peril.app.web.ports.Ports;
import peril.text.Refusal;
import peril.world.World;

/** The web table. It has one campaign open at a time, and closes it when it is done with it. */
public final class Server implements Host, AutoCloseable {
    /** Hears what happens while the table is served. */
    @FunctionalInterface
    public interface Listener {
        /** Something has gone wrong inside Peril, as opposed to what it refuses. */
        void fault(Throwable fault);

        /** The GM has chosen a campaign on the web. */
        default void opened(Path file, String gmLink) {}
    }

    private record Open(Campaign campaign, Path file, Links links, AccessControl routes) {
        WebContext web() {
            return routes.web();
        }

        void close() {
            web().close();
            campaign.close();
        }
    }

    private static final String MOVED_ON_SECONDS = "5";

    private final Ports ports;
    private final DataFolder folder;
    private final Listener listener;
    private final CountDownLatch quit = new CountDownLatch(1);

    /** The links of each campaign that was open earlier, since browser tabs may still be showing it. */
    private final Map<Path, CampaignLinks> earlier = new ConcurrentHashMap<>();

    private volatile Open open;
    private volatile String trouble;

    /** {@code trouble} is what the GM should know of how Peril started, and is usually empty. */
    public Server(Ports ports, Campaign campaign, DataFolder folder, String trouble, Listener listener) {
        this.ports = ports;
        this.folder = folder;
        this.trouble = trouble;
        this.listener = listener;
        this.open = prepare(campaign);
        ports.serve(this::routes);
    }

    AccessControl routes() {
        return open.routes();
    }

    private Open prepare(Campaign campaign) {
        try {
            Path file = campaign.file().toAbsolutePath().normalize();
            Links links = new Links(file);
            WebContext web = new WebContext(campaign, links, ports::sharing, listener::fault);
            try {
                web.links.gm();
                web.links.renew();
            } catch (UncheckedIOException e) {
                web.close();
                throw e;
            }
            folder.noteServed(file);
            return new Open(campaign, file, links, Routes.of(web, this, ports, this::stranger));
        } catch (RuntimeException e) {
            campaign.close();
            throw e;
        }
    }

    /**
     * Answers a request with the wrong GM token. A tab left on an earlier campaign is shown a link to this one, and
     * changes nothing.
     */
    private void stranger(Context request) {
        String token = request.pathParam(AccessControl.TOKEN);
        if (earlier.values().stream().noneMatch(links -> links.isGm(token))) {
            throw new ForbiddenResponse(AccessControl.NO_LINK);
        }
        if (!Html.isWanted(request)) {
            throw new ForbiddenResponse(
                    "Another campaign has been put on the table since this page was loaded, so nothing was done. Load the page again.");
        }
        // The GM may switch again, or come back to this one.
        request.header("Refresh", MOVED_ON_SECONDS);
        Html.send(request.status(HttpStatus.FORBIDDEN), JtemovedOnGenerated::render, gmPath());
    }

    private String gmPath() {
        return AccessControl.gmPath(open.web().links.gm());
    }

    /** It leads to the table, or to the Campaigns page if that has something to tell. */
    public String gmLink() {
        URI table = URI.create(ports.sharing().address().forGm() + gmPath());
        return (trouble.isEmpty() ? table : table.resolve(CampaignRoutes.PATH)).toString();
    }

    /** Each character's link, by name, but for those in a crowd. */
    public Map<String, String> playerLinks() {
        World world = open.campaign().snapshot().world();
        return open.web()
                .playerLinks(world.withCreatures(GroupView.all(world).stream()
                        .filter(group -> !group.isSummedUp())
                        .flatMap(group -> group.members().stream())
                        .toList()));
    }

    @Override
    public DataFolder folder() {
        return folder;
    }

    @Override
    public Path file() {
        return open.file();
    }

    @Override
    public String trouble() {
        return trouble;
    }

    @Override
    public synchronized String open(Path file) {
        return file.equals(open.file()) ? gmPath() : change(prepare(Campaign.open(file)));
    }

    @Override
    public synchronized String openNew(Campaign campaign) {
        Open made = prepare(campaign);
        // A deleted campaign of this name may have left its links.
        made.links().revokeAll();
        return change(made);
    }

    @Override
    public synchronized String rename(Path from, Path file) {
        Open old = open;
        if (!from.equals(old.file())) {
            throw new Refusal("Another campaign was opened just now, so nothing was renamed.", "Load this page again.");
        }
        if (file.toString().equals(old.file().toString())) {
            return gmPath();
        }
        old.campaign().snapshot(); // A file that is unfit would not open again.
        old.close();
        try {
            CampaignFiles.rename(old.file(), file);
        } catch (Refusal | UncheckedIOException e) {
            open = prepare(Campaign.open(old.file()));
            throw e;
        }
        old.links().moveTo(file);
        return change(prepare(Campaign.open(file)));
    }

    private String change(Open next) {
        Open old = open;
        open = next;
        trouble = "";
        earlier.put(old.file(), old.web().links);
        old.close();
        folder.choose(next.file());
        listener.opened(next.file(), gmLink());
        return gmPath();
    }

    @Override
    public void quit() {
        quit.countDown();
    }

    /** Returns when the GM has quit. */
    public void awaitQuit() throws InterruptedException {
        quit.await();
    }

    @Override
    public void close() {
        ports.close();
        synchronized (this) {
            open.close();
        }
    }
}
