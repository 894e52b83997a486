package peril.app.web.table;

import io.javalin.http.Context;
import java.util.List;
import peril.app.campaign.Snapshot;
import peril.app.views.DueEvent;
import peril.app.views.GmView;
import peril.app.views.cards.HazardCard;
import peril.app.web.dialogs.CommandMenu;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.journey.UseForm;
import peril.app.web.layout.GmPage;
import peril.app.web.layout.ShownGroup;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.syntax.Usage;
import peril.text.Refusal;

/** The GM's screen, and the dialogs that its rows and panels open. */
public record TableRoutes(WebContext web) {
    static final String PATH = "table";

    public static final GmPage PAGE = GmPage.of(
            PATH,
            "Table",
            "t",
            JtepageGenerated::render,
            TableScreen::of,
            visit -> Html.render(JtescreenGenerated::render, TableScreen.of(visit)));

    public void declare(AccessControl routes) {
        routes.gmReads("person", this::person);
        routes.gmReads("running-hazard", this::runningHazard);
        routes.gmReads("due", web.secret("What is due", this::due));
    }

    void person(Context request) {
        Snapshot snapshot = web.view(request).snapshot();
        Html.send(
                request,
                JtecharacterGenerated::render,
                person(snapshot, FormData.query(request)),
                UseForm.carried(ShownGroup.of(snapshot.world(), FormData.query(request))),
                CommandMenu.groups(Catalog.of(snapshot.world()), Usage::isForPeople));
    }

    void runningHazard(Context request) {
        Snapshot snapshot = web.view(request).snapshot();
        FormData query = FormData.query(request);
        PartyRow person = person(snapshot, query);
        Rulebook rulebook = snapshot.world().rulebook();
        Hazard hazard =
                rulebook.hazard(query.get("HAZARD")).in(person.sheetView().game());
        PartyRow.Chip chip = person.chips().stream()
                .filter(each -> each.hazard().id().equals(hazard.id()))
                .findFirst()
                .orElseThrow(() -> new Refusal(person.name() + " is clear of that now."));
        List<DueEvent> due = DueEvent.of(snapshot.world().creature(person.name()), snapshot.world())
                .filter(coming -> coming.cause().equals(hazard.id()))
                .toList();
        ShownGroup group = ShownGroup.of(snapshot.world(), query);
        Html.send(
                request,
                (html, none) -> JtehazardGenerated.render(
                        html,
                        none,
                        person,
                        chip,
                        due,
                        ShownGroup.all(snapshot.world()).size() == 1 && !group.hidesSecrets() ? "all" : group.who(),
                        group.hidesSecrets(),
                        HazardCard.of(
                                hazard, rulebook, List.of(person.sheetView().game()))));
    }

    private static PartyRow person(Snapshot snapshot, FormData query) {
        List<Creature> one = List.of(snapshot.world().creature(query.get("who")));
        GmView view = GmView.of(snapshot, one, DueEvent.in(snapshot.world(), one, List.of()), group -> false);
        return PartyRow.all(view, snapshot.world(), null).get(0);
    }

    void due(Context request) {
        Html.send(
                request,
                JteallDueGenerated::render,
                TableScreen.due(ShownGroup.of(web.world(request), FormData.query(request))));
    }
}
