package peril.play;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.units.Clock;
import peril.world.World;

/**
 * The creatures of a play, each at their place in the order added. The sampler's roster keeps them as numbers, and can
 * <em>skip</em>: it takes by itself the steps that change nothing which {@link Watches} lists.
 */
public interface Roster {
    /** A view that follows every change. */
    List<Creature> creatures();

    default Sheet sheet(int place) {
        return creatures().get(place).sheet();
    }

    default Vitals vitals(int place) {
        return creatures().get(place).vitals();
    }

    /** The creatures in {@code setting} may be out of date. */
    void set(int place, Creature next, World setting);

    /** Begins again from the creatures of this world. */
    void setAll(World world);

    /** When this creature's next step is, or {@link Clock#NEVER}. */
    default long dueAt(int place) {
        Due due = creatures().get(place).agenda().next();
        return due == null ? Clock.NEVER : due.at();
    }

    default boolean isDue(int place, long now, Due.Phase phase) {
        Due due = creatures().get(place).agenda().next();
        return due != null && due.at() <= now && due.phase().compareTo(phase) <= 0;
    }

    default boolean skips() {
        return false;
    }

    /**
     * Skips everyone's steps before this instant, or before the first instant with a step that it cannot skip. It sets
     * the places of those who took any in {@code moved}, and gives the number of steps.
     */
    default int skipBefore(long instant, World setting, BitSet moved) {
        return 0;
    }

    /** Skips what it can of one creature's steps that are due by now and this phase, and gives their number. */
    default int skipDue(int place, Due.Phase phase, World setting) {
        return 0;
    }

    /** Does work of a kind, as in {@link Stepper#act}, if it can be skipped. If not, it does nothing and gives false. */
    default boolean skipAct(int place, Object kind, Consumer<CreatureStep> work, World setting) {
        return false;
    }
}
