package peril.app.web.files;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import peril.app.imports.Import;
import peril.app.imports.PartyCsv;
import peril.app.imports.Preview;
import peril.app.imports.document.Listing;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.creature.Sheet;
import peril.group.Group;
import peril.script.syntax.Words;
import peril.text.Refusal;

/** The Import dialog: files or pasted text, a preview with a tick for each character, and the import itself. */
record ImportRoutes(WebContext web) {
    void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(request -> Html.send(request, JteimportPartyGenerated::render, sample(), groups()), "import");
        routes.gmSends("import-preview", this::preview);
    }

    private List<List<String>> sample() {
        return PartyCsv.sample(web.world()).stream()
                .map(row -> row.stream().map(String::valueOf).toList())
                .toList();
    }

    /** The party and the foes, and then any other group. */
    private List<String> groups() {
        return Stream.concat(
                        Stream.of(Sheet.PARTY, Import.FOES),
                        web.world().journey().groups().stream().map(Group::name))
                .distinct()
                .toList();
    }

    /** A sample until there is something to read, and then what importing that would do. */
    private void preview(Context request) throws IOException {
        Uploads uploads = new Uploads(request);
        if (uploads.files().isEmpty()) {
            Html.send(request, JteimportSampleGenerated::render, sample());
        } else {
            Html.send(
                    request,
                    JteimportPreviewGenerated::render,
                    ImportOffer.of(uploads, FormData.form(request), web.world()),
                    !web.campaign.snapshot().waiting().isEmpty());
        }
    }

    /** Takes those who are ticked; or, with no preview, everyone or nobody. */
    void send(Context request) throws IOException {
        Uploads uploads = new Uploads(request);
        FormData form = FormData.form(request);
        String options = form.has("group") ? " --group " + Words.quote(form.get("group")) : "";
        if (!form.has("offered")) {
            new CommandRoutes(web).play(request, uploads.readBy("import", options));
            return;
        }
        List<String> ticked = form.all("only");
        if (ticked.isEmpty()) {
            throw new Refusal("Nobody is ticked.", "Tick those to import.");
        }
        // Nothing is left out that the GM has not seen listed, as when a file is dropped just before the press.
        ImportOffer offer = ImportOffer.of(uploads, form, web.world());
        if (form.count("offered").orElse(0) != offer.size()) {
            throw new Refusal("The files have changed since the preview.", "Look it over, and import again.");
        }
        boolean everyone = ticked.size() == offer.read().characters().size();
        new CommandRoutes(web)
                .play(
                        request,
                        uploads.readBy(
                                "import",
                                options + (everyone ? "" : " --only " + Words.quote(String.join(",", ticked)))));
        // The preview has said the rest.
        request.result("Imported "
                + Listing.of(offer.read().characters().stream()
                        .filter(each -> ticked.contains(each.choice()))
                        .map(this::arrival)
                        .toList())
                + ".");
    }

    /** Says where someone is who will not be seen among the party. */
    private String arrival(Preview character) {
        return character.name()
                + web.world()
                        .find(character.name())
                        .map(creature -> creature.sheet().group())
                        .filter(group -> !group.equals(Sheet.PARTY))
                        .map(group -> " (in " + group + ")")
                        .orElse("");
    }
}
