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
import peril.world.World;

/** The Import dialog: files or pasted text, a preview with a tick for each character, and the import itself. */
record ImportRoutes(WebContext web) {
    private static final String WHAT = "An import";

    void declare(AccessControl routes, Dialogs dialogs) {
        // With secrets gone, a preview would take a foe who is already in play for a newcomer.
        dialogs.design(
                web.secret(
                        WHAT,
                        request ->
                                Html.send(request, JteimportPartyGenerated::render, sample(request), groups(request))),
                "import");
        routes.gmSends("import-preview", web.secret(WHAT, this::preview));
    }

    private List<List<String>> sample(Context request) {
        return PartyCsv.sample(web.world(request)).stream()
                .map(row -> row.stream().map(String::valueOf).toList())
                .toList();
    }

    /** The party and the foes, and then any other group. */
    private List<String> groups(Context request) {
        return Stream.concat(
                        Stream.of(Sheet.PARTY, Import.FOES),
                        web.world(request).journey().groups().stream().map(Group::name))
                .distinct()
                .toList();
    }

    /** A sample until there is something to read, and then what importing that would do. */
    private void preview(Context request) throws IOException {
        Uploads uploads = new Uploads(request);
        if (uploads.files().isEmpty()) {
            Html.send(request, JteimportSampleGenerated::render, sample(request));
        } else {
            Html.send(
                    request,
                    JteimportPreviewGenerated::render,
                    ImportOffer.of(uploads, FormData.form(request), web.world(request)),
                    !web.view(request).snapshot().waiting().isEmpty());
        }
    }

    /** Takes those who are ticked; or, with no preview, everyone or nobody. */
    void send(Context request) throws IOException {
        Uploads uploads = new Uploads(request);
        FormData form = FormData.form(request);
        String take = form.has("take") ? form.get("take") : "both";
        String options = (form.has("group") ? " --group " + Words.quote(form.get("group")) : "")
                + (take.equals("both") ? "" : " --take " + Words.quote(take));
        if (!form.has("offered")) {
            new CommandRoutes(web).play(request, uploads.readBy("import", options));
            return;
        }
        web.view(request).checkShown(WHAT);
        List<String> ticked = form.all("only");
        if (ticked.isEmpty()) {
            throw new Refusal("Nobody is ticked.", "Tick those to import.");
        }
        // Refuse if the files differ from the preview, as when one is dropped just before the button is pressed.
        ImportOffer offer = ImportOffer.of(uploads, form, web.world(request));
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
        // Report only who and what arrived. The preview has shown the rest.
        List<String> creatures = offer.read().characters().stream()
                .filter(each -> !take.equals("hazards") && ticked.contains(each.choice()))
                .map(each -> arrival(each, web.world(request)))
                .toList();
        List<String> hazards = offer.read().hazards().stream()
                .filter(its -> !take.equals("creatures") && ticked.contains(its.choice()))
                .flatMap(its -> its.ids().stream())
                .toList();
        request.result(((creatures.isEmpty() ? "" : "Imported " + Listing.of(creatures) + ". ")
                        + (hazards.isEmpty() ? "" : "Expose now lists " + Listing.of(hazards) + "."))
                .strip());
    }

    /** Says where someone is who will not be seen among the party. */
    private static String arrival(Preview character, World world) {
        return character.name()
                + world.find(character.name())
                        .map(creature -> creature.sheet().group())
                        .filter(group -> !group.equals(Sheet.PARTY))
                        .map(group -> " (in " + group + ")")
                        .orElse("");
    }
}
