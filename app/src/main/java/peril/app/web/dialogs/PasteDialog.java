package peril.app.web.dialogs;

import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import peril.app.campaign.Request;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.forms.People;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.odds.Precision;
import peril.pack.PasteStyles;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The dialog that takes an affliction from the clipboard to a character. */
record PasteDialog(WebContext web) {
    void declare(AccessControl routes) {
        routes.gmReads("paste-affliction", this::open);
        routes.gmSends("paste-preview", request -> {
            FormData form = FormData.form(request);
            StartingPoint start = web.view(request).snapshot().startingPoint();
            web.preview(
                    request,
                    precision ->
                            form.has(PasteDraft.TEXT) ? preview(form, start, precision) : new OddsPreview("", true));
        });
        routes.gmSends("paste-add", request -> add(request, false));
        routes.gmSends("paste-expose", request -> add(request, true));
    }

    private void open(Context request) {
        FormData query = FormData.query(request);
        ShownGroup group = ShownGroup.of(web.world(request), query);
        Html.send(
                request,
                JtepasteGenerated::render,
                group.name(),
                People.withFoes(group, People.picked(query), false),
                PasteStyles.usual(group.world().games()).example());
    }

    private static OddsPreview preview(FormData form, StartingPoint start, Precision precision) {
        PasteDraft draft = PasteDraft.of(form, start.world());
        ExposeOdds odds = draft.odds(form, start, precision);
        return new OddsPreview(
                Html.render(JtepastePreviewGenerated::render, draft, odds, form.has(PasteDraft.CREATURES)),
                odds.exact());
    }

    /** One undo step. */
    private void add(Context request, boolean expose) {
        FormData form = FormData.form(request);
        PasteDraft draft = PasteDraft.of(form, web.world(request));
        if (!draft.faults().isEmpty()) {
            throw new Refusal(draft.faults()).about("text");
        }
        String text = draft.pack().text();
        List<String> lines = new ArrayList<>(
                text.isEmpty() ? List.of() : List.of("pack " + draft.pack().name() + ".yaml"));
        if (form.has(PasteDraft.CREATURES) && !draft.creatures().isEmpty()) {
            lines.add("import " + Words.quote(PasteDraft.FILE) + " --take creatures --only "
                    + Words.quote(String.join(",", draft.creatures())));
        }
        if (expose) {
            lines.add(draft.exposing(People.picked(form)));
        }
        if (lines.isEmpty()) {
            throw new Refusal("The campaign has this already.", "Expose someone to it, or paste another.");
        }
        new CommandRoutes(web)
                .play(
                        request,
                        new Request(
                                lines.get(lines.size() - 1),
                                lines,
                                OptionalLong.empty(),
                                file -> text.getBytes(StandardCharsets.UTF_8),
                                Map.of(PasteDraft.FILE, form.get(PasteDraft.TEXT))));
    }
}
