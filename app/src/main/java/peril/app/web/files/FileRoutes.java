package peril.app.web.files;

import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;

/** Importing a party, loading a pack, and downloads. */
public record FileRoutes(WebContext web) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(request -> Html.send(request, JteloadPackGenerated::render), "pack");
        new ImportRoutes(web).declare(routes, dialogs);
        routes.gmSends("upload", request -> {
            if (FormData.form(request).get("verb").equals("pack")) {
                new CommandRoutes(web).play(request, new Uploads(request).readBy("pack", ""));
            } else {
                new ImportRoutes(web).send(request);
            }
        });
        routes.gmReads(
                "download", request -> Downloads.send(request, web.view(request).whole("A download")));
    }
}
