package peril.app.views.json;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.Stop;
import peril.app.views.DueEvent;
import peril.app.views.GmView;
import peril.app.views.GroupView;
import peril.app.views.KnownRoute;
import peril.app.views.PlayerView;
import peril.app.views.TurnView;
import peril.app.views.format.Json;
import peril.text.UserText;
import peril.units.Clock;
import peril.world.World;

/** {@code status --json}: the JSON of {@code run}, with what a campaign adds. Other programs rely on its keys. */
public final class StatusJson {
    private StatusJson() {}

    public static Map<String, Object> of(Snapshot snapshot) {
        GmView view = GmView.of(snapshot);
        Map<String, Object> json = WorldJson.of(snapshot.world());
        json.put(
                "lights",
                each(
                        view.lights(),
                        lamp -> Json.object(
                                "bearer",
                                lamp.bearer(),
                                "light",
                                lamp.id(),
                                "burning",
                                lamp.burning(),
                                "secondsLeft",
                                lamp.left())));

        json.put("due", each(view.due(), StatusJson::due));
        json.put(
                "waiting",
                each(
                        view.waiting(),
                        ask -> Json.object(
                                "who",
                                ask.who(),
                                "dice",
                                ask.question().dice().toString(),
                                "text",
                                ask.toString(),
                                "ticket",
                                ask.ticket())));
        Stop stop = view.stop();
        if (stop != null) {
            json.put(
                    "stop",
                    Json.object("reasons", stop.reasons(), "secondsLeft", stop.left(), "toArrival", stop.toArrival()));
        }
        return json;
    }

    private static Map<String, Object> due(DueEvent due) {
        Map<String, Object> json = Json.object(
                "time",
                Clock.say(due.at()),
                "inSeconds",
                due.in(),
                "who",
                due.who(),
                "cause",
                due.cause(),
                "text",
                due.toString());
        TurnView turn = due.turn();
        if (turn != null) {
            json.put(
                    "turn",
                    Json.object("round", turn.round(), "whose", turn.whose(), "moment", UserText.word(turn.moment())));
        }
        return json;
    }

    /** What one player may know: their own character alone, with only the hazards that they know of. */
    public static Map<String, Object> of(Snapshot snapshot, String name) {
        PlayerView view = PlayerView.of(snapshot, name, List.of());
        Map<String, Object> character = WorldJson.character(
                snapshot.world().creature(name), snapshot.world().scene());
        character.put("hazards", each(view.afflictions(), known -> known.id().isEmpty() ? known.name() : known.id()));
        Map<String, Object> json = Json.object(
                "time",
                view.clock(),
                "characters",
                Json.object(view.sheet().name(), character),
                "lights",
                each(
                        view.lights(),
                        light -> Json.object(
                                "bearer", light.bearer(), "light", light.name(), "burning", light.burning())),
                "stocks",
                view.stocks(),
                "waiting",
                each(
                        view.waiting(),
                        roll -> Json.object(
                                "dice",
                                roll.dice(),
                                "modifier",
                                roll.modifier(),
                                "text",
                                roll.label(),
                                "ticket",
                                roll.ticket())));
        World world = snapshot.world();
        KnownRoute.of(world.journey().group(world.creature(name).sheet().group()), world.now())
                .ifPresent(route -> json.put(
                        "route",
                        Json.object(
                                "to", route.place(), "arrived", route.arrived(), "secondsMarched", route.marched())));
        json.putAll(JourneyJson.seen(
                GroupView.of(world, world.creature(name).sheet().group())));
        if (!view.turn().isEmpty()) {
            json.put("turn", view.turn());
        }
        return json;
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> write) {
        return items.stream().map(write).toList();
    }
}
