package peril.app.web.party;

import io.javalin.http.Context;
import peril.app.web.http.AccessControl;
import peril.app.web.http.CampaignView;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.text.UserText;

/** The Party page, the revoking of a player's link, and what phones may do. */
public final class PartyRoutes {
    private PartyRoutes() {}

    public static GmPage page() {
        QrCodes codes = new QrCodes();
        return GmPage.of(
                "party",
                "Party",
                "p",
                JtepageGenerated::render,
                visit -> PartyPage.of(visit, codes),
                visit -> Html.render(JtemembersGenerated::render, PartyPage.of(visit, codes)));
    }

    public static void declare(AccessControl routes, WebContext web) {
        routes.gmSends("hit-points", request -> chooseKeeper(request, web.view(request)));
        routes.gmSends("revoke", request -> {
            web.links.revoke(web.world(request)
                    .creature(FormData.form(request).get("who"))
                    .id());
            web.live.poke();
            request.result("The old link no longer works. Show the player the new one.");
        });
    }

    /** Who keeps the characters' hit points. */
    private enum Keeper {
        GM,
        PLAYERS
    }

    private static void chooseKeeper(Context request, CampaignView view) {
        boolean players = FormData.form(request)
                        .read("keeper", typed -> UserText.choice(typed, "keeper of hit points", Keeper.values()))
                == Keeper.PLAYERS;
        view.letPlayersKeepHitPoints(players);
        request.header("Peril-Revision", Long.toString(view.snapshot().revision()))
                .result(
                        players
                                ? "Players can now change their own hit points."
                                : "Only you can change hit points now.");
    }
}
