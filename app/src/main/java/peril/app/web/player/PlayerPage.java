package peril.app.web.player;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import peril.app.campaign.AllowedActs;
import peril.app.campaign.history.PendingRoll;
import peril.app.views.PlayerView;
import peril.app.web.commands.WaitingRolls;
import peril.app.web.http.AccessControl;
import peril.app.web.http.Assets;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.Live;
import peril.app.web.http.PlayerAccess;
import peril.app.web.http.WebContext;

/** A player's page. Its templates are given a {@link PlayerView} and {@link AllowedActs}, and so cannot tell what those do not hold. */
public record PlayerPage(WebContext web) {
    private static final int EARLIER_LINES = 200;

    private record Sheet(PlayerView view, Optional<AllowedActs> acts) {}

    private record Feed(PlayerPage page, String token, String id) implements Live.Feed {
        @Override
        public boolean isAllowed() {
            return page.web.links.player(token).isPresent();
        }

        @Override
        public String html() {
            return page.sheet(id);
        }
    }

    public void declare(AccessControl routes) {
        routes.playerSocket(web.live.socket(this::feed));
        routes.player(HandlerType.GET, "sheet", (request, id) -> show(request, id, sheet(id)));
        routes.player(HandlerType.GET, "assets/{name}", (request, id) -> Assets.send(request));
        routes.player(HandlerType.GET, "story", this::earlierLog);
        routes.player(HandlerType.POST, "answer", this::answer);
        routes.player(HandlerType.POST, "act", new ActRoute(web)::act);
    }

    private Live.Feed feed(WsContext opened) {
        String token = opened.pathParam(AccessControl.TOKEN);
        return new Feed(this, token, web.links.player(token).orElse(""));
    }

    private void show(Context request, String id, String content) {
        Html.send(request, JtepageGenerated::render, web.player(id).name().orElse("Left the game"), content);
    }

    /** A link shows nothing of a character who has left, and works again if that is undone. */
    private static <T> String render(Optional<T> view, Function<T, String> html) {
        return view.map(html).orElseGet(() -> Html.render(JteabsentGenerated::render));
    }

    private String sheet(String id) {
        PlayerAccess player = web.player(id);
        Optional<Sheet> sheet =
                player.atOneMoment(() -> player.view().map(view -> new Sheet(view, player.allowedActs())));
        return render(sheet, each -> Html.render(JtesheetGenerated::render, each.view(), each.acts()));
    }

    private void earlierLog(Context request, String id) {
        long before = FormData.query(request).count("before").orElse(Long.MAX_VALUE);
        show(
                request,
                id,
                render(
                        web.player(id).view(before, EARLIER_LINES),
                        view -> Html.render(JteearlierLogGenerated::render, view)));
    }

    private void answer(Context request, String id) {
        FormData form = FormData.form(request);
        PendingRoll roll = web.player(id)
                .waiting(form.get("ticket"))
                .orElseThrow(() ->
                        new ConflictResponse("That roll is no longer wanted; it may have been answered already."));
        int shown = WaitingRolls.shown(roll.question().dice(), form, 0);
        web.player(id).answer(WaitingRolls.request(List.of(WaitingRolls.line(roll, shown))));
        request.result(PlayerView.result(roll.question(), shown));
    }
}
