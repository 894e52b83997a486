package peril.app.views.console;

import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.dice.Check;
import peril.play.Event;

/** How a line should strike its reader, which a terminal shows as a colour. */
public enum Tone {
    PLAIN,
    GOOD,
    BAD,
    /** The GM must weigh it or act on it. */
    WARNING;

    /** Harm, or else the last check that was rolled, decides it. */
    public static Tone of(Event event) {
        Event.Health health = event.health();
        int change = health == null ? 0 : health.change();
        if (event.kind() == Event.Style.REMINDER) {
            return WARNING;
        }
        if (change < 0) {
            return BAD;
        }
        return event.rolls().stream()
                .filter(roll -> isOfSkill(roll.question().check()))
                .reduce((earlier, later) -> later)
                .map(Narration.Roll::failed)
                .map(failed -> failed ? BAD : GOOD)
                .orElse(change > 0 ? GOOD : PLAIN);
    }

    /** A bare chance, such as that of an encounter, is neither won nor lost. */
    private static boolean isOfSkill(@Nullable Check check) {
        return check != null && check.role() != Check.Role.CHANCE;
    }
}
