package peril.app.web.party;

import java.util.List;
import peril.app.campaign.Request;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.world.World;

/** Sets house rules, from the Party page or from a dialog that lists them. */
public record HouseRuleRoutes(WebContext web) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(
                request ->
                        Html.send(request, JtehouseRulesDialogGenerated::render, HouseRuleView.all(web.world(request))),
                "rule");
        routes.gmSends(
                "house-rule",
                request -> new CommandRoutes(web)
                        .play(request, Request.of(command(FormData.form(request), web.world(request)))));
    }

    private static String command(FormData form, World world) {
        return form.read("value", typed -> {
            String line = Words.join(List.of("rule", form.get("rule"), typed));
            Language.read(Words.split(line), world, WebContext.NO_FILES);
            return line;
        });
    }
}
