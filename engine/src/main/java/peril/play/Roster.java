package peril.play;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.units.Clock;
import peril.world.World;

/**
 * The creatures of a play, each at their place in the order added.
 *
 * <p>The sampler's roster keeps them as numbers. It may <em>skip</em>, by taking out of turn the steps that change
 * nothing which {@link Watches} lists. It also notes what play asks of it, so the less that is asked, the more often
 * the same play can be used again. The creatures in a {@code setting} may be out of date.
 */
public interface Roster {
    /** What came of a step that the roster was offered. */
    enum Taken {
        /** It is left for play to run the rules. */
        NOT,
        QUIETLY,
        /** It changed something that is watched. */
        VISIBLY
    }

    int size();

    Creature get(int place);

    /** Everyone. It is the same list for as long as nobody changes. */
    List<Creature> all();

    /** A creature of whom the caller reads only the sheet, and what {@link Watches} lists. */
    default Creature watched(int place) {
        return get(place);
    }

    /** Something that follows from {@link #watched} alone. {@code view} is the same object whenever it is the same thing. */
    default <T> T view(int place, BiFunction<Creature, Scene, T> view, World setting) {
        return view.apply(watched(place), setting.scene());
    }

    /** One figure about a creature, which must follow from nothing else that dice can change. */
    default int look(int place, ToIntFunction<Creature> figure) {
        return figure.applyAsInt(get(place));
    }

    default Sheet sheet(int place) {
        return watched(place).sheet();
    }

    /** As {@link #watched}. */
    default Vitals vitals(int place) {
        return watched(place).vitals();
    }

    void set(int place, Creature next, World setting);

    /** Changes a sheet alone, without asking how its creature stands. */
    default void setSheet(int place, Sheet next, World setting) {
        set(place, get(place).with(next), setting);
    }

    /** Begins again from the creatures of this world. */
    void setAll(World world);

    /** An instant by which someone has a step to be played, if that is known at no cost; or else {@link Clock#NEVER}. */
    long soonest();

    /** The first instant with a step to be played, or else the limit. Steps before it may be skipped. */
    default long nextInstant(long limit, World setting) {
        return Math.min(limit, soonest());
    }

    /** The first place in this range with a step to be played by now and this phase, or -1. Steps before it may be skipped. */
    int firstDue(int from, int to, Due.Phase phase, World setting);

    /** Whether any step of theirs is due by now and this phase. */
    boolean isDue(int place, Due.Phase phase, World setting);

    /** The steps that it has taken by itself in this play. */
    default long stepsTaken() {
        return 0;
    }

    /** Offers it the step that is due. */
    default Taken fire(int place, World setting) {
        return Taken.NOT;
    }

    /** Offers it some work. {@code kind} is equal for any two works that do the same, and touch nothing but the creature. */
    default Taken act(int place, Object kind, Consumer<CreatureStep> work, Scene scene, World setting) {
        return Taken.NOT;
    }

    /** Offers it a roll. */
    default Taken roll(int place, CreatureRoll roll, Scene scene, World setting) {
        return Taken.NOT;
    }

    /** The result of the latest roll that it took for this creature. */
    default int result(int place) {
        throw new IllegalStateException("No roll has been taken");
    }
}
