package peril.app.web;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.List;
import peril.app.campaign.Order;
import peril.app.views.PlayerView;
import peril.dice.Dice;
import peril.text.Refusal;
import peril.text.Typed;

/** A player's page. Its templates are given a {@link PlayerView}, and so cannot tell what that does not hold. */
record PlayerPage(Room room) {
    static final int STORY_LINES = 200;

    private record Feed(PlayerPage page, String token, String name) implements Live.Feed {
        @Override
        public boolean isAllowed() {
            return page.room.links.player(token).isPresent();
        }

        @Override
        public String html() {
            return page.sheet(name);
        }
    }

    Live.Feed feed(WsContext opened) {
        String token = opened.pathParam(Gate.TOKEN);
        return new Feed(this, token, room.links.player(token).orElse(""));
    }

    void show(Context request, String name) {
        Html.send(request, "player", "name", name, "sheet", sheet(name), "live", true);
    }

    private String sheet(String name) {
        try {
            PlayerView view = PlayerView.of(room.campaign, name);
            return Html.render(
                    "playerSheet",
                    "view",
                    view,
                    "alarm",
                    Person.alarm(view.sheet(), room.world().rulebook()));
        } catch (Refusal removed) {
            return Html.render("absent", "name", name);
        }
    }

    /** Their log from further back. */
    void story(Context request, String name) {
        long before = Sent.query(request).count("before").orElse(Long.MAX_VALUE);
        String story = room.world().find(name).isEmpty()
                ? Html.render("absent", "name", name)
                : Html.render("playerStory", "view", PlayerView.of(room.campaign, name, before, STORY_LINES));
        Html.send(request, "player", "name", name, "sheet", story, "live", false);
    }

    /** No refusal of the campaign's is passed on, as one may name other people or what is to come. */
    void answer(Context request, String name) {
        Sent form = Sent.form(request);
        List<PlayerView.Roll> waiting = room.world().find(name).isEmpty()
                ? List.of()
                : PlayerView.of(room.campaign, name).waiting();
        PlayerView.Roll roll = waiting.stream()
                .filter(each -> each.ticket().equals(form.get("ticket")))
                .findFirst()
                .orElseThrow(() ->
                        new ConflictResponse("That roll is no longer wanted; it may have been answered already."));
        int shown = Typed.whole(form.get("shown"), "The total of " + roll.dice(), roll.least(), roll.most());
        String line = Orders.answer(name, Integer.toString(shown));
        try {
            room.execute(Order.of(line, List.of(line + " --ask " + roll.ticket())));
        } catch (Refusal refusal) {
            throw new Refusal(
                    Dice.parse(roll.dice()).canShow(shown)
                            ? "That roll was not taken; it may have been answered already. Ask the GM."
                            : roll.dice() + " cannot show " + shown + ". Add the dice up again.");
        }
    }
}
