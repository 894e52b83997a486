package peril.app.web.hazards;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import peril.app.campaign.Request;
import peril.app.homebrew.OwnPack;
import peril.app.homebrew.Trial;
import peril.app.views.cards.HazardCard;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.app.web.http.WebContext;
import peril.app.web.layout.GmPage;
import peril.creature.GameSystem;
import peril.hazard.Hazard;
import peril.odds.Precision;
import peril.pack.Catalog;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.world.World;

/** The page that makes and edits a homebrew hazard. */
public record HomebrewRoutes(WebContext web) {
    public static final GmPage PAGE = GmPage.of(
                    "new-hazard",
                    "New hazard",
                    "",
                    JteformGenerated::render,
                    visit -> HazardForm.of(visit.query(), Catalog.of(visit.world())))
            .secret();

    public void declare(AccessControl routes) {
        routes.gmSends("new-hazard", request -> {
            FormData form = FormData.form(request);
            World world = web.world(request);
            web.preview(
                    request,
                    precision ->
                            preview(form.has("name") ? form : form.with("name", "(no name yet)"), world, precision));
        });
        routes.gmSends("save-hazard", request -> {
            web.view(request).checkShown("A hazard's form");
            HazardDraft draft = draft(request);
            Hazard edited = draft.edited();
            if (edited != null) {
                PackVersion.check(
                        FormData.form(request),
                        edited.card().pack(),
                        web.world(request).rulebook(),
                        new Refusal(
                                edited.card().name()
                                        + " has changed since this form opened, and saving would undo that.",
                                "Reload the page to see it with your changes on top."));
            }
            new CommandRoutes(web).play(request, saving(draft));
            request.header(CommandRoutes.NEXT, Html.link("hazards", "q", draft.id()));
        });
        routes.gmSends("download-hazard", request -> {
            web.view(request).checkShown("A download");
            HazardDraft draft = draft(request);
            Html.download(request, HazardDraft.file(draft.id()), "application/yaml", draft.text());
        });
    }

    private HazardDraft draft(Context request) {
        return HazardDraft.of(FormData.form(request), web.world(request).rulebook());
    }

    /** The card and the odds of what is typed so far. */
    private static OddsPreview preview(FormData form, World world, Precision precision) {
        HazardDraft draft = HazardDraft.of(form, world.rulebook());
        Hazard hazard = draft.hazard();
        Hazard edited = draft.edited();
        GameSystem game =
                Objects.requireNonNullElse(hazard.game(), world.games().get(0));
        Trial trial = Trial.of(draft.rulebook(), hazard, hazard.card().firstExample(), game, precision);
        String html = Html.render((out, none) -> JtepreviewGenerated.render(
                out,
                none,
                HazardCard.of(hazard, draft.rulebook(), world.games()),
                trial,
                edited == null ? List.of() : PackRemoval.affected(List.of(edited), world),
                edited != null && !edited.kind().equals(hazard.kind())));
        return new OddsPreview(html, trial.forecast().isExact());
    }

    /**
     * Saves the hazard as one undo step. A renamed one is first saved with its old id as an alias, so that those
     * who have it keep it.
     */
    private static Request saving(HazardDraft draft) {
        Map<String, String> files = new HashMap<>();
        List<String> lines = new ArrayList<>();
        Hazard edited = draft.edited();
        if (edited != null && !edited.id().equals(draft.id())) {
            files.put("renamed.yaml", OwnPack.text(draft.id(), HazardDraft.withAlias(draft.keys(), edited.id())));
            lines.add(
                    "pack renamed.yaml --replaces " + Words.quote(edited.card().pack()));
        }
        files.put(HazardDraft.file(draft.id()), draft.text());
        lines.add("pack " + Words.quote(HazardDraft.file(draft.id())));
        return Request.of("save " + draft.hazard().card().name(), lines)
                .with(Map.of())
                .withTexts(files);
    }
}
