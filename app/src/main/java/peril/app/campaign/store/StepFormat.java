package peril.app.campaign.store;

import java.util.function.UnaryOperator;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Step;
import peril.save.JsonObject;
import peril.save.Upgrade;
import peril.units.Clock;

/** A step as an export has it. Users' files depend on these keys. */
final class StepFormat {
    private StepFormat() {}

    /** Without its log and state. */
    static JsonObject write(Step step) {
        return new JsonObject()
                .put("command", step.command())
                .put("line", step.line())
                .put("time", Clock.say(step.at()))
                .put("player", step.player())
                .put("mark", step.mark())
                .put("answer", step.answer())
                .put("id", step.id())
                .put("parent", step.parent())
                .put("text", step.pack())
                .put("at", step.at());
    }

    /** What brings the steps of a history in this format up to date, one after another. */
    static UnaryOperator<JsonObject> upgrade(long format, Journal journal) {
        return Upgrade.steps(format, journal.textStore()::text, journal.textStore()::store);
    }

    /** Checks a step, with its log and state, and stores it as the next. */
    static void append(JsonObject tree, Journal journal) {
        Step step = new Step(
                tree.number("id"),
                tree.number("parent"),
                tree.whole("command"),
                tree.flag("answer"),
                tree.text("line"),
                tree.choice("mark", LogChunk.Mark.values()),
                tree.number("text"),
                tree.number("at"),
                tree.text("player"));
        require(step.id() == journal.nextStepId(), "a step is missing or out of order");
        if (!step.equals(Step.ROOT)) {
            require(
                    step.parent() > 0
                            && step.parent() < step.id()
                            && step.command() > 0
                            && step.command() == journal.step(step.parent()).command() + (step.answer() ? 0 : 1),
                    "a step does not follow from its parent");
            journal.goTo(step.parent());
        }
        journal.append(step, journal.states().read(tree.tree("state")), tree.all("log", LogFormat::readLine));
    }

    static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
