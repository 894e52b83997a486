package peril.app.web.party;

import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;

/** The Party page, and the revoking of a player's link. */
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
        routes.gmSends("revoke", request -> {
            web.links.revoke(web.world(request)
                    .creature(FormData.form(request).get("who"))
                    .id());
            web.live.poke();
            request.result("The old link no longer works. Show the player the new one.");
        });
    }
}
