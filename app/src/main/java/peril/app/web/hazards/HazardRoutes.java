package peril.app.web.hazards;

import io.javalin.http.Context;
import peril.app.campaign.Request;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.pack.Catalog;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The Hazards page, with its search and its packs. */
public record HazardRoutes(WebContext web) {
    public static final GmPage PAGE = GmPage.of(
                    "hazards",
                    "Hazards",
                    "z",
                    JtepageGenerated::render,
                    visit -> Cards.of(visit.world(), visit.query()),
                    visit -> Html.render(
                            JtepacksGenerated::render,
                            Catalog.of(visit.world()).choosing(visit.query().get("system"))))
            .secret();

    public void declare(AccessControl routes) {
        routes.gmSends(
                "hazards",
                web.secret(
                        "A hazard's card",
                        request -> Html.send(
                                request,
                                JtecardsGenerated::render,
                                Cards.of(web.world(request), FormData.form(request)))));
        routes.gmReads(
                "remove-pack",
                web.secret(
                        "A pack",
                        request -> Html.send(
                                request,
                                JteremovePackGenerated::render,
                                PackRemoval.of(FormData.query(request).get("pack"), web.world(request)))));
        routes.gmSends("remove-pack", web.secret("A pack", this::remove));
    }

    private void remove(Context request) {
        FormData form = FormData.form(request);
        PackVersion.check(
                form,
                form.get("pack"),
                web.world(request).rulebook(),
                new Refusal(
                        "This was changed or deleted after the question was asked.",
                        "Close this, and look at it again."));
        new CommandRoutes(web).play(request, Request.of("pack " + Words.quote(form.get("pack")) + " --remove"));
    }
}
