package peril.app.campaign.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Stop;
import peril.hazard.Creature;
import peril.play.StopReason;
import peril.save.JsonObject;
import peril.save.RollFormat;
import peril.save.WorldFormat;
import peril.world.World;

/** A state as it is stored. Users' files depend on these keys. Instants are seconds since day 1 began. */
final class StateFormat {
    private StateFormat() {}

    /** Those who are the same in {@code earlier} are left empty. */
    static JsonObject write(State state, TextStore textStore, List<Creature> earlier) {
        World world = state.world();
        JsonObject players = new JsonObject();
        state.players()
                .forEach((id, player) -> players.put(
                        id, new JsonObject().put("dice", player.mode()).put("answered", player.answered())));
        Stop stop = state.stop();
        State.Wait wait = state.waiting();
        return RollFormat.writeDice(state.dice(), WorldFormat.write(world, earlier))
                .put("packs", textStore.ids(world.rulebook()))
                .put("rolls", state.rolls())
                .put("players", players)
                .putAll("kept", state.kept(), LogFormat::writeRoll)
                .put("wait", wait == null ? null : writeWait(wait))
                .put(
                        "stop",
                        stop == null
                                ? null
                                : new JsonObject()
                                        .putAll("reasons", stop.causes(), StateFormat::writeReason)
                                        .keep("left", stop.left())
                                        .put("toArrival", stop.toArrival()));
    }

    static State read(JsonObject tree, TextStore textStore, List<Creature> earlier) {
        Map<String, State.Player> players = new TreeMap<>();
        for (String id : tree.tree("players").keys()) {
            JsonObject player = tree.tree("players").tree(id);
            players.put(id, new State.Player(player.choice("dice", DiceMode.values()), player.whole("answered")));
        }
        JsonObject stop = tree.tree("stop");
        World world = WorldFormat.read(tree, textStore.rulebook(tree.list("packs", Long.class)), earlier);
        return new State(
                world,
                RollFormat.readDice(tree),
                tree.whole("rolls"),
                players,
                tree.all("kept", LogFormat::readRoll),
                tree.has("wait") ? readWait(tree.tree("wait")) : null,
                tree.has("stop")
                        ? new Stop(
                                        stop.all("reasons", StateFormat::readReason),
                                        stop.number("left"),
                                        stop.flag("toArrival"))
                                .in(world)
                        : null);
    }

    private static JsonObject writeWait(State.Wait wait) {
        return new JsonObject()
                .put("line", wait.line())
                .put("until", wait.until())
                .put("through", wait.through())
                .put("toArrival", wait.toArrival())
                .putAll("stops", wait.stops(), StateFormat::writeReason)
                .putAll("questions", wait.questions(), RollFormat::writeQuestion);
    }

    private static State.Wait readWait(JsonObject tree) {
        return new State.Wait(
                tree.text("line"),
                tree.number("until"),
                tree.flag("through"),
                tree.flag("toArrival"),
                tree.all("stops", StateFormat::readReason),
                tree.all("questions", RollFormat::readQuestion));
    }

    private static JsonObject writeReason(StopReason reason) {
        return new JsonObject()
                .put("whoId", reason.who())
                .put("kind", reason.kind())
                .put("subject", reason.subject())
                .put("text", reason.text());
    }

    private static StopReason readReason(JsonObject tree) {
        return new StopReason(
                tree.text("whoId"),
                tree.choice("kind", StopReason.Cause.values()),
                tree.text("subject"),
                tree.text("text"));
    }
}
