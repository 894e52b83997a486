package peril.app.web.campaigns;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.SavedCampaign;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.text.Refusal;

/** The Campaigns page. A form never names a file but by choosing among those that the page lists. */
public record CampaignRoutes(WebContext web, Host host) {
    public static final String PATH = "campaigns";

    private static final String NAME = "name";
    private static final String RESTORED = "restored";

    public void declare(AccessControl routes) {
        routes.gmReads(PATH, AccessControl.withoutFile(this::show));
        routes.gmSends("new-campaign", change(this::make));
        routes.gmSends(
                "open-campaign", change(request -> host.open(listed(request).file())));
        routes.gmSends("rename-campaign", change(this::rename));
        routes.gmSends("restore-backup", change(this::restoreBackup));
        routes.gmSends("restore-upload", change(this::restoreUpload));
        routes.gmSends("quit", guarded(this::quit));
    }

    private Handler guarded(Handler route) {
        return AccessControl.withoutFile(web.secret("The list of campaigns", route));
    }

    /** Wraps a change, which returns the address of the page to go to next. */
    private Handler change(Function<Context, String> change) {
        return guarded(request -> {
            String next = change.apply(request);
            // A button that is pressed before the page's script has come sends its form the plain way.
            if (Html.isWanted(request)) {
                request.redirect(next, HttpStatus.SEE_OTHER);
            } else {
                request.header(CommandRoutes.NEXT, next);
            }
        });
    }

    private void show(Context request) {
        Html.send(
                request,
                JtepageGenerated::render,
                web.view(request).hidesSecrets()
                        ? Optional.<CampaignsPage>empty()
                        : Optional.of(CampaignsPage.of(host)));
    }

    private String make(Context request) {
        return host.openNew(Campaign.create(named(request, Optional.empty())));
    }

    private Path named(Context request, Optional<Path> self) {
        return FormData.form(request).read(NAME, name -> host.folder().fileFor(name, self));
    }

    private String rename(Context request) {
        Path open = host.file();
        if (!host.folder().holds(open)) {
            throw new Refusal(
                    "Peril renames only the campaigns in its own folder.", "Quit, and rename the file yourself.");
        }
        return URI.create(host.rename(open, named(request, Optional.of(open))))
                .resolve(PATH)
                .toString();
    }

    private SavedCampaign listed(Context request) {
        String file = FormData.form(request).get("campaign");
        return host.folder().campaigns(host.file()).stream()
                .filter(saved -> saved.file().toUri().toString().equals(file))
                .findFirst()
                .orElseThrow(() -> new Refusal("That campaign is not in the list.", "Load this page again."));
    }

    private String restoreBackup(Context request) {
        SavedCampaign campaign = listed(request);
        // Rolling backups move down as new ones are made, so one is known by its time and not by its name.
        String made = FormData.form(request).get("backup");
        SavedCampaign.Backup backup = campaign.backups().stream()
                .filter(each -> each.made().toString().equals(made))
                .findFirst()
                .orElseThrow(() -> new Refusal("That backup has given way to a newer one.", "Load this page again."));
        return host.openNew(Campaign.restore(backup.file(), host.folder().freeFile(campaign.name(), RESTORED)));
    }

    private String restoreUpload(Context request) {
        try (CampaignUpload upload = new CampaignUpload(request, host.folder().made())) {
            return host.openNew(upload.restoreAs(
                    FormData.form(request).has(NAME)
                            ? named(request, Optional.empty())
                            : host.folder().freeFile(upload.name(), RESTORED)));
        }
    }

    /** Sends the page its answer before the server stops. */
    private void quit(Context request) throws IOException {
        request.res().getOutputStream().close();
        host.quit();
    }
}
