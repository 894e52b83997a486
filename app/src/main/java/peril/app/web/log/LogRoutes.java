package peril.app.web.log;

import io.javalin.http.Context;
import java.util.List;
import peril.app.views.cards.HazardCard;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.app.web.layout.JteruleGenerated;
import peril.creature.GameSystem;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.world.World;

/** The Log page, and what a line of the log opens. */
public record LogRoutes(WebContext web) {
    public static final GmPage PAGE = GmPage.of(
            "log",
            "Log",
            "g",
            JtepageGenerated::render,
            LogPage::of,
            visit -> Html.render(JteentriesGenerated::render, LogPage.of(visit)));

    public void declare(AccessControl routes) {
        routes.gmReads("rule", web.secret("A rule", this::rule));
    }

    /** The rule behind a line of the log. */
    void rule(Context request) {
        World world = web.world(request);
        Rulebook rulebook = world.rulebook();
        FormData query = FormData.query(request);
        String cause = query.get("cause");
        GameSystem game = world.withId(query.get("id"))
                .map(who -> who.sheet().game())
                .orElse(world.games().get(0));
        Hazard hazard = rulebook.hazards().get(cause);
        Rulebook.Topic topic = rulebook.topic(cause, game);
        if (hazard == null) {
            Html.send(request, JteruleGenerated::render, List.of(), topic.text(), topic.rulings());
        } else {
            HazardCard card = HazardCard.of(hazard.in(game), rulebook, List.of(game));
            Html.send(
                    request,
                    JteruleGenerated::render,
                    card.figures(),
                    card.rule().isEmpty() ? card.hazard().card().text() : card.rule(),
                    card.rulings());
        }
    }
}
