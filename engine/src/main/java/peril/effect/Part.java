package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;

/** One clause of an {@link Effect}. Its {@code toString} is how a card prints it. */
public interface Part {
    void land(Body body, Landing landing);

    /** Whether it still lands, halved, after a save for half. */
    default boolean isDamage() {
        return false;
    }

    /** What a creature must have for this to land. */
    default Stream<Need> needs() {
        return Stream.empty();
    }

    /** Whether anyone could ever feel it. */
    default boolean canBeFelt() {
        return true;
    }

    /**
     * Whether this creature is sure to notice it, whatever the dice show. If not, it is noticed only when it
     * changes something.
     */
    default boolean isSureToBeFelt(Sheet sheet) {
        return canBeFelt();
    }
}
