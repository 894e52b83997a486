package peril.app.web.party;

import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.Request;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.forms.People;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.creature.HarmRules;
import peril.creature.Sheet;
import peril.games.Games;
import peril.hazard.Creature;
import peril.text.Refusal;
import peril.world.World;

/** The dialog that adds a character, or edits a sheet and shows what that would change. */
public record SheetRoutes(WebContext web, CommandRoutes commands) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(this::add, "add");
        dialogs.design(this::edit, "set", "rename");
        routes.gmSends("sheet-changes", this::changes);
        routes.gmSends("sheet", this::save);
    }

    /** A newcomer joins the group that is shown. */
    private void add(Context request) {
        World world = web.world(request);
        FormData typed = FormData.query(request);
        String group = ShownGroup.of(world, typed).name();
        if (typed.has("several")) {
            typed = typed.with("--count", "3").with(SheetForm.GROUP, "strangers");
        } else if (!typed.fields().containsKey(SheetForm.GROUP) && !group.equals(Sheet.PARTY)) {
            typed = typed.with(SheetForm.GROUP, group);
        }
        if (typed.has("foes") && Games.usual(world.rules()).harm().killsMonstersAtZero()) {
            typed = typed.with("--trait", HarmRules.MONSTER);
        }
        Html.send(request, JtesheetGenerated::render, SheetForm.blank(typed, world));
    }

    private void edit(Context request) {
        World world = web.world(request);
        FormData query = FormData.query(request);
        ShownGroup group = ShownGroup.of(world, query);
        List<String> picked = People.picked(query);
        List<String> names = picked.isEmpty()
                ? Stream.concat(group.offered(group.members()).stream(), group.objects().stream())
                        .map(Creature::name)
                        .toList()
                : picked;
        if (names.size() == 1) {
            Html.send(request, JtesheetGenerated::render, SheetForm.filled(world.creature(names.get(0)), world));
        } else {
            Html.send(request, JtewhoseSheetGenerated::render, names, picked.isEmpty() && group.isCrowd());
        }
    }

    private void changes(Context request) {
        FormData form = FormData.form(request);
        World world = web.world(request);
        Creature creature = owner(form, world);
        Html.send(
                request,
                JtesheetChangesGenerated::render,
                SheetChange.of(creature, SheetLines.edit(creature, form, world), form, world));
    }

    private void save(Context request) {
        FormData form = FormData.form(request);
        World world = web.world(request);
        List<String> lines = form.has("id")
                ? SheetLines.edit(owner(form, world), form, world)
                : List.of(SheetLines.add(form, world));
        if (lines.isEmpty()) {
            request.result("Nothing was changed.");
        } else {
            commands.play(request, Request.of(String.join("; ", lines), lines));
        }
    }

    private static Creature owner(FormData form, World world) {
        return world.withId(form.get("id"))
                .orElseThrow(() -> new Refusal("They have left the game since this sheet was opened.", "Close it."));
    }
}
