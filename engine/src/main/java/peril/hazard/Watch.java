package peril.hazard;

import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;

/**
 * What something outside a creature looks at in it, such as a standing order's test. A step that changes nothing that is
 * watched concerns nobody else, so the sampler may take it out of turn. Each answer must be a small value with
 * {@code equals}, and must follow from the arguments alone.
 */
public interface Watch {
    Watch NONE = new Watch() {};

    default @Nullable Object inAgenda(Sheet sheet, Agenda agenda) {
        return null;
    }

    default @Nullable Object inBody(Sheet sheet, Vitals vitals, Modifiers modifiers) {
        return null;
    }

    /** Whether someone else may act just before this step, whatever comes of it. */
    default boolean comesBefore(Sheet sheet, Due due) {
        return false;
    }
}
