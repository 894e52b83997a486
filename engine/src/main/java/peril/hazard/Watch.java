package peril.hazard;

import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;

/**
 * Something in a creature that code outside it looks at, such as the test of a standing order. A step that changes
 * nothing watched affects nobody else, so the sampler may play it out of order. Each answer must be a small value
 * with {@code equals}, and must depend only on the arguments.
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
