package peril.app.campaign.store;

import java.util.List;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.creature.Highlight;
import peril.creature.Narration;
import peril.play.Event;
import peril.save.JsonObject;
import peril.save.RollFormat;

/** Lines of the log, and rolls, as they are stored. Users' files depend on these keys. */
final class LogFormat {
    private LogFormat() {}

    static JsonObject writeLine(LogChunk.Line line) {
        Event event = line.event();
        Event.Health health = event.health();
        return new JsonObject()
                .put("at", event.at())
                .put("who", event.who())
                .put("whoId", event.whoId())
                .put("cause", event.cause())
                .put("reminder", event.kind() == Event.Style.REMINDER)
                .put("text", event.text())
                .put("seen", event.seen())
                .putAll("rolls", line.rolls(), LogFormat::writeRoll)
                .putAll("highlights", event.highlights(), LogFormat::writeHighlight)
                .put("witnesses", line.witnesses())
                .put(
                        "health",
                        health == null
                                ? null
                                : new JsonObject()
                                        .put("change", health.change())
                                        .keep("hp", health.hp())
                                        .put("maxHp", health.maxHp())
                                        .put("scores", health.scores()));
    }

    static LogChunk.Line readLine(JsonObject tree) {
        List<Roll> rolls = tree.all("rolls", LogFormat::readRoll);
        JsonObject health = tree.tree("health");
        return new LogChunk.Line(
                new Event(
                        tree.number("at"),
                        tree.text("who"),
                        tree.text("whoId"),
                        tree.text("cause"),
                        tree.flag("reminder") ? Event.Style.REMINDER : Event.Style.PLAY,
                        tree.text("text"),
                        tree.text("seen"),
                        rolls.stream()
                                .map(roll -> new Narration.Roll(roll.question(), roll.answer()))
                                .toList(),
                        tree.all("highlights", LogFormat::readHighlight),
                        tree.has("health")
                                ? new Event.Health(
                                        health.whole("change"),
                                        health.whole("hp"),
                                        health.whole("maxHp"),
                                        health.text("scores"))
                                : null),
                rolls,
                tree.list("witnesses", String.class));
    }

    private static JsonObject writeHighlight(Highlight highlight) {
        return new JsonObject()
                .put("text", highlight.text())
                .put("condition", highlight.condition())
                .put("value", highlight.value());
    }

    private static Highlight readHighlight(JsonObject tree) {
        return new Highlight(tree.text("text"), tree.text("condition"), tree.whole("value"));
    }

    static JsonObject writeRoll(Roll roll) {
        return RollFormat.write(roll.question(), roll.answer()).put("number", roll.number());
    }

    static Roll readRoll(JsonObject tree) {
        return new Roll(tree.whole("number"), RollFormat.readQuestion(tree), RollFormat.readAnswer(tree));
    }
}
