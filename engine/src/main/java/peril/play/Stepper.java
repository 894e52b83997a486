package peril.play;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.world.Command;
import peril.world.World;

/**
 * Takes each creature's steps for a {@link Play}, and hears what comes of them. The odds supply one that remembers what
 * the rules did before; any other play runs the rules every time.
 */
public interface Stepper {
    Stepper PLAIN = new Stepper() {};

    /** What holds the creatures during one play. */
    default Roster roster() {
        return new PlainRoster();
    }

    default Creature fire(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
        return CreatureStep.play(creature, due, scene, chance, narration);
    }

    default Creature act(
            Creature creature, Consumer<CreatureStep> work, Scene scene, Chance chance, @Nullable Narration narration) {
        return CreatureStep.undergo(creature, work, scene, chance, narration);
    }

    /** Reads a line that may have been read before. {@code source} is the same object for the same line. */
    default Command read(Object source, String them, World setting, Supplier<Command> reader) {
        return reader.get();
    }

    /** A kind for {@link Roster#act}, if this is an act that will be met again; or else null. */
    default @Nullable Object kindOf(Command.Act act, Sheet sheet) {
        return null;
    }

    /** Works out something that follows from its inputs alone, and may have been worked out before. */
    default <T> T remember(Supplier<T> inputs) {
        return inputs.get();
    }

    /** A creature has changed, or joined. The creatures in {@code setting} may be out of date. */
    default void changed(Creature creature, World setting) {}

    /** Whether a play may begin where another stopped for a roll. */
    default boolean mayResume() {
        return true;
    }

    /** Whether crowds are counted each dawn, which only a GM's screen shows. */
    default boolean takesCensus() {
        return true;
    }

    default void timePasses(long seconds) {}

    default void ranOut(String group, String thing) {}

    /** A group has come to the end of its route. */
    default void arrived(String group) {}

    /** A group has met an encounter that has no effect, which only a GM can play. */
    default void leftToTheGm(String group) {}

    /** Whether {@link RepeatedMoves} may be used, which keeps no log and no census. */
    default boolean repeatsMoves() {
        return false;
    }
}
