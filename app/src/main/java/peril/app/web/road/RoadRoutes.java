package peril.app.web.road;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.List;
import java.util.function.BiFunction;
import peril.app.views.KnownRoute;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.forms.MarchLine;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;

/** The dialogs of a route and a march. Each is about the group that the screen shows. */
public record RoadRoutes(WebContext web, CommandRoutes commands) {
    private static final String WHAT = "The route";

    public void declare(AccessControl routes, Dialogs dialogs) {
        dialogs.design(web.secret(WHAT, this::route), "route");
        dialogs.design(this::march, "march");
        routes.gmReads("leg", web.secret(WHAT, this::leg));
        routes.gmSends("add-legs", change((route, form) -> route.adding(form)));
        routes.gmSends("change-leg", change((route, form) -> {
            int number = route.number(form);
            return List.of(new LegFields(route.group(), form, 0).changing(number, route.ahead(number)));
        }));
        routes.gmSends("drop-leg", web.secret(WHAT, this::drop));
        routes.gmSends("place-on-route", change((route, form) -> List.of(route.placing(form))));
        routes.gmSends("table-preview", web.secret(WHAT, this::previewTable));
        routes.gmSends("add-table", web.secret(WHAT, this::addTable));
        routes.gmSends(
                "march", request -> play(request, List.of(MarchLine.of(FormData.form(request), web.world(request)))));
        routes.gmSends("march-preview", web.secret(WHAT, this::previewMarch));
    }

    private ShownGroup group(Context request) {
        return ShownGroup.of(web.world(request), FormData.query(request));
    }

    private void play(Context request, List<String> lines) {
        commands.play(request, CommandRoutes.withoutFiles(lines));
    }

    private Handler change(BiFunction<RouteForm, FormData, List<String>> lines) {
        return web.secret(
                WHAT, request -> play(request, lines.apply(new RouteForm(group(request)), FormData.form(request))));
    }

    private void route(Context request) {
        Html.send(request, JterouteGenerated::render, new RouteForm(group(request)));
    }

    /** With nowhere to march, the route comes first. */
    private void march(Context request) {
        ShownGroup group = group(request);
        if (KnownRoute.of(group.group(), group.world().now()).isPresent()) {
            Html.send(request, JtemarchGenerated::render, MarchForm.of(group));
        } else {
            web.view(request).checkShown(WHAT);
            route(request);
        }
    }

    private void leg(Context request) {
        RouteForm route = new RouteForm(group(request));
        Html.send(request, JtelegGenerated::render, route, route.number(FormData.query(request)));
    }

    private void drop(Context request) {
        RouteForm route = new RouteForm(group(request));
        play(request, List.of(route.line("--drop " + route.number(FormData.query(request)))));
    }

    private void previewTable(Context request) {
        FormData form = FormData.form(request);
        Html.reply(
                request,
                form.has(TableDraft.TEXT)
                        ? Html.render(
                                JtetablePreviewGenerated::render,
                                TableDraft.of(form, web.world(request).rulebook()))
                        : "");
    }

    private void addTable(Context request) {
        FormData form = FormData.form(request);
        ShownGroup group = group(request);
        commands.play(request, TableDraft.of(form, group.world().rulebook()).request(form, new RouteForm(group)));
    }

    private void previewMarch(Context request) {
        ShownGroup group = group(request);
        Html.send(
                request,
                JteoutlookGenerated::render,
                MarchForm.after(MarchLine.of(FormData.form(request), group.world()), group));
    }
}
