package peril.app.views.odds;

import java.util.List;
import java.util.Map;
import peril.app.views.format.Json;
import peril.hazard.Item;
import peril.odds.result.BlockedStep;
import peril.text.UserText;

/** A step that cannot happen, in words and as JSON. */
public final class BlockedStepView {
    private BlockedStepView() {}

    /** "cannot happen: there is no stimpak left for Doc." */
    public static String predicate(BlockedStep step) {
        String who = CaveatsView.names(step.who());
        return (step.certain() ? "cannot happen: " : "hardly ever happens: ")
                + switch (step.reason()) {
                    case NONE_LEFT -> "there is no " + Item.nameOf(step.thing()) + " left for " + who;
                    case DEAD -> who + (step.who().size() == 1 ? " is" : " are") + " dead by then";
                    case NAMES_NOBODY -> "it names nobody by then";
                    case NO_EFFECT -> "it finds nothing to change for " + who;
                }
                + ".";
    }

    static List<Map<String, Object>> json(List<BlockedStep> steps) {
        return steps.stream()
                .map(step -> Json.object(
                        "line", step.line(),
                        "reason", UserText.word(step.reason()),
                        "who", step.who(),
                        "certain", step.certain()))
                .toList();
    }
}
