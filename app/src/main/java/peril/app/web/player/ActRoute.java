package peril.app.web.player;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import peril.app.campaign.ActResult;
import peril.app.campaign.PlayerAct;
import peril.app.campaign.PlayerRequest;
import peril.app.views.PlayerView;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.text.Refusal;
import peril.text.UserText;

/** Takes a player's own act from their phone. 202 asks for a roll first, and 409 for the same again a little later. */
record ActRoute(WebContext web) {
    private static final Pattern KEY = Pattern.compile("[0-9a-f]{16,32}");
    private static final int MOST_ROLLS = 20;

    void act(Context request, String id) {
        FormData form = FormData.form(request);
        if (!KEY.matcher(form.get("key")).matches() || form.all("shown").size() > MOST_ROLLS) {
            throw misshapen();
        }
        List<PlayerRequest.Shown> rolls = IntStream.range(0, form.all("shown").size())
                .mapToObj(i -> new PlayerRequest.Shown(form.get("dice", i), form.get("shown", i)))
                .toList();
        ActResult result = web.player(id).act(form.get("key"), read(form), rolls);
        if (result instanceof ActResult.Done done) {
            request.result(done.told().isEmpty() ? "Done." : String.join(" ", done.told()));
        } else if (result instanceof ActResult.NeedsRoll needed) {
            Html.send(
                    request.status(HttpStatus.ACCEPTED),
                    JteactRollGenerated::render,
                    PlayerView.roll(needed.roll(), needed.rolled()),
                    rolls.subList(0, needed.used()));
        } else if (result instanceof ActResult.Refused refused) {
            throw refused.why();
        } else if (result instanceof ActResult.Held) {
            throw new ConflictResponse("The table is waiting for a roll. This will be sent as soon as that is in.");
        } else {
            request.result("Peril had that already, so it was not done twice. Your sheet is up to date.");
        }
    }

    private static PlayerAct read(FormData form) {
        return switch (form.get("act")) {
            case "damage" -> new PlayerAct.Damage(amount(form, 1), form.get("type"), form.has("critical"));
            case "heal" -> new PlayerAct.Heal(amount(form, 1));
            case "temporary" -> new PlayerAct.TemporaryHp(amount(form, 0));
            case "use" ->
                new PlayerAct.Use(
                        form.get("item"),
                        form.has("added")
                                ? UserText.whole(form.get("added"), "What is added", 0, PlayerAct.MOST_ADDED)
                                : 0);
            case "hit-die" -> new PlayerAct.HitDie();
            default -> throw misshapen();
        };
    }

    private static int amount(FormData form, int least) {
        if (!form.has("amount")) {
            throw new Refusal("Tap in the number first.");
        }
        return UserText.whole(form.get("amount"), "The number", least, PlayerAct.MOST);
    }

    private static Refusal misshapen() {
        return new Refusal("That is not something that this page sends.", "Load the page again.");
    }
}
