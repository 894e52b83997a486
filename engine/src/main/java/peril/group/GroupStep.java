package peril.group;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Rulebook;
import peril.hazard.Scene;

/** One step for one group: all that its courses may read and change. A place is an index among all creatures. */
public interface GroupStep {
    long now();

    Rulebook rulebook();

    Chance chance();

    /** The rules and the light by which its members are looked at. */
    Scene surroundings();

    /** Whether any member is in a fight's order. */
    boolean isFighting();

    Group group();

    void set(Group group);

    Stores stores();

    void set(Stores stores);

    /** Of its members, only what {@link GroupCourse#watch} covers may be read. */
    GroupScene scene();

    /** The places of its living characters, in the order added. */
    int[] living();

    boolean isContagious(int place);

    Creature get(int place);

    /** Something that follows from what {@link GroupCourse#watch} covers, which is quicker for the odds than {@link #get}. {@code view} is the same object whenever it is the same thing. */
    <T> T view(int place, BiFunction<Creature, Scene, T> view);

    /** One figure about a member, which must follow from nothing else that dice can change. */
    int look(int place, ToIntFunction<Creature> figure);

    Sheet sheet(int place);

    /** Whether something on this member's own agenda is due now, in the groups' part of the instant. */
    boolean isDue(int place);

    /**
     * Does something to one member. If that must wait for a roll, they are unchanged and the answer is false.
     *
     * @param kind if there is one, is equal for any two works that do the same, so that the odds can remember them
     */
    boolean act(int place, @Nullable Object kind, Consumer<CreatureStep> work);

    /** As {@link #act}, within a firing, which is taken back whole if any of it waits. */
    default void attempt(int place, @Nullable Object kind, Consumer<CreatureStep> work) {
        boolean unused = act(place, kind, work);
    }

    /** Has a member make a roll, and gives its result. Empty if it must wait. It is for use within a firing. */
    OptionalInt ask(int place, CreatureRoll roll);

    /** Has a member roll plain dice, or be told something, with no change to them. It is for use within a firing. */
    void roll(int place, Consumer<Body> work);

    /** Works something out. The odds may remember it, so equal suppliers must give equal results. */
    <T> T remember(Supplier<T> inputs);

    /** Tells the GM of something that is no one member's, with any rolls that it took. */
    void tell(String cause, List<Narration.Roll> rolls, Supplier<String> text);

    /** The group has used the last of something, or has too little for someone's share. */
    void ranOut(String thing);

    /** The group has come to a place that has a name, for which a campaign's time stops. */
    void reached(Supplier<String> text);

    /** The group has come to the end of its route. */
    void arrived();

    /** Tells of an encounter that has no effect, for which a campaign's time stops. */
    void leaveToTheGm(String cause, List<Narration.Roll> rolls, Supplier<String> text);
}
