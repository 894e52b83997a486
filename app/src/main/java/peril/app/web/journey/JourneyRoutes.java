package peril.app.web.journey;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import peril.app.campaign.Request;
import peril.app.campaign.line.ParsedLine;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.dialogs.Dialogs;
import peril.app.web.forms.People;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.group.Supply;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Order;

/** The journey's dialogs. Each is about the group that the screen shows. */
public record JourneyRoutes(WebContext web, CommandRoutes commands) {
    public void declare(AccessControl routes, Dialogs dialogs) {
        routes.gmReads("journey", dialogs.form(JtemenuGenerated::render, (group, query) -> group));
        routes.gmReads(
                "stores",
                dialogs.form(
                        JtestoresGenerated::render,
                        (group, query) -> new StoresForm(new StoresView(group), query.get("thing"))));
        dialogs.design(dialogs.form(JteweatherGenerated::render, (group, query) -> new WeatherView(group)), "weather");
        dialogs.design(
                dialogs.form(
                        JtecampGenerated::render,
                        (group, query) -> new CampForm(new WeatherView(group), People.picked(query))),
                "shelter");
        dialogs.design(dialogs.form(JteaidGenerated::render, (group, query) -> group), "aid");
        dialogs.design(dialogs.form(JteturnsGenerated::render, (group, query) -> group), "turns", "turn");
        dialogs.design(
                web.secret("Mingling", dialogs.form(JtemingleGenerated::render, (group, query) -> group)), "mingle");
        dialogs.design(
                web.secret("The list of orders", dialogs.form(JteordersGenerated::render, OrderForm::new)),
                "when",
                "orders",
                "cancel");
        dialogs.design(
                dialogs.form(JtemoveGenerated::render, (group, query) -> new MoveForm(group, People.picked(query))),
                "move");
        dialogs.design(dialogs.form(JteuseGenerated::render, UseForm::of), "use");
        routes.gmReads(
                "latecomer", dialogs.form(JtelatecomerGenerated::render, (group, query) -> LatecomerForm.of(group)));
        routes.gmSends("latecomer", this::bringIn);
        dialogs.design(dialogs.form(JtehandGenerated::render, HandForm::new), "hand");
        routes.gmSends("store", this::changeStore);
        routes.gmSends("stock", this::changeStock);
        routes.gmSends("usual-order", web.secret("The list of orders", this::giveUsualOrder));
        routes.gmSends("order", web.secret("The list of orders", this::giveOrder));
    }

    private void bringIn(Context request) {
        List<String> lines = LatecomerForm.lines(FormData.form(request), web.world(request));
        commands.play(request, Request.of(String.join("; ", lines), lines));
    }

    private void changeStore(Context request) {
        FormData query = FormData.query(request);
        StoresView stores = new StoresView(ShownGroup.of(web.world(request), query));
        Supply supply = stores.find(query.get("thing"));
        List<String> lines = FormData.form(request).has("more") ? stores.more(supply) : stores.fewer(supply);
        commands.play(request, Request.of(String.join("; ", lines), lines));
    }

    private void changeStock(Context request) {
        FormData form = FormData.form(request);
        List<String> lines = StoresForm.lines(new StoresView(ShownGroup.of(web.world(request), form)), form);
        try {
            commands.play(request, Request.of(String.join("; ", lines), lines));
        } catch (Refusal refusal) {
            throw refusal.map(fault -> fault.renaming(argument -> StoresForm.field(argument, form)));
        }
    }

    private void giveOrder(Context request) {
        FormData form = FormData.form(request);
        ShownGroup group = ShownGroup.of(web.world(request), form);
        OrderForm order = new OrderForm(group, form);
        String line = order.line();
        try {
            give(request, group, line);
        } catch (Refusal refusal) {
            throw refusal.map(fault -> fault.renaming(order::field));
        }
    }

    private void giveUsualOrder(Context request) {
        give(
                request,
                ShownGroup.of(web.world(request), FormData.query(request)),
                FormData.form(request).get("line"));
    }

    /**
     * Gives an order. Before a crowd's quarantine, its food and water are pooled, so that the sick do not carry
     * them off.
     */
    private void give(Context request, ShownGroup group, String order) {
        List<String> lines =
                new ArrayList<>(group.isCrowd() && movesThem(order) ? new StoresView(group).pooling() : List.of());
        lines.add(order);
        commands.play(request, CommandRoutes.withoutFiles(lines));
    }

    private static boolean movesThem(String order) {
        List<String> words = ParsedLine.read(order).words().stream()
                .map(word -> UserText.key(word.text()))
                .toList();
        return Collections.indexOfSubList(words, List.of("then", "move", Order.Reader.THEM)) >= 0;
    }
}
