package peril.creature;

import java.util.Set;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.text.UserText;

/** How harm lands in a game, and what it does to status. {@link Harm}, {@link Healing} and {@link Statuses} call these. */
public interface HarmRules {
    /** The trait of one of the GM's creatures, which is not given a hero's chances. */
    String MONSTER = "monster";

    /**
     * Returns these vitals with the status that they imply, and any other consequence. It is never called for the
     * dead.
     */
    Vitals settled(Body body, Vitals next, int hpBefore);

    /**
     * Returns the vitals nearest to the present ones that fit a status which the GM has declared. The status is
     * never death.
     */
    Vitals declared(Body body, Status status);

    /** Takes hit points, once resistances and temporary hit points have had their share. {@code type} may be empty. */
    default void lose(Body body, int amount, String type, Hit hit) {
        Statuses.change(body, body.vitals().withWounds((long) body.vitals().wounds() + amount));
    }

    /** What the log adds to that loss, such as what hardness took; it may be empty. */
    default String sayLoss(Body body, Vitals before, int amount, String type) {
        return "";
    }

    /** Called once all the parts of an effect have landed. */
    default void afterHit(Body body, Hit hit) {}

    /** Whether this kind of harm to an ability keeps adding up after the score has reached 0. */
    default boolean countsPastZero(Ability ability, Track.Purpose kind) {
        return false;
    }

    /** Called when a score has been harmed or raised. */
    default void afterScoreChange(Body body, Ability ability) {}

    /** Called when someone has been given so much healing, even if they had no wounds. */
    default void afterHealing(Body body, int amount) {}

    /** Lands a condition that comes of damage just taken, if the game has a rule of its own for it. False if it has none. */
    default boolean inflictWithDamage(Body body, Condition condition) {
        return false;
    }

    default int half(int amount) {
        return amount > 1 ? amount / 2 : amount;
    }

    /** Stops a dying creature from dying. */
    default void stabilize(Body body) {
        body.set(body.vitals().with(Status.STABLE));
    }

    /** The vitals with a condition's track at this value. */
    default Vitals withLevel(Body body, Track track, int level) {
        return body.vitals().with(track, level);
    }

    /** The vitals with any track at the value that the GM has set. */
    default Vitals withTrack(Sheet sheet, Vitals vitals, Track track, int value) {
        return vitals.with(track, value);
    }

    /** The vitals without any harm that goes past what this sheet has to lose. */
    default Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        return vitals;
    }

    /** Whether harm leaves a character down, and never dead. Their odds are then those of being out. */
    default boolean leavesDeathToTheGm() {
        return false;
    }

    /** The fewest hit points that a creature can have. */
    default int leastHp() {
        return -UserText.LARGEST;
    }

    /** Whether this condition may be given for a set time. One that runs its own course on a track may not. */
    default boolean canBeTimed(Condition condition) {
        return true;
    }

    /** Whether a resistance or weakness must have an amount, as in {@code fire:5}. */
    default boolean resistsByAmount() {
        return false;
    }

    /** Refuses resistances and weaknesses that are not written as this game has them. */
    default void check(Defenses defenses) {}

    /** Whether immunity to this kind of harm keeps out a whole affliction, and not its damage alone. */
    default boolean immunityKeepsOut(String harm) {
        return true;
    }

    /** Whether a critical hit on someone who is down does anything besides its damage. */
    default boolean mindsCriticalHits() {
        return false;
    }

    default boolean hasPersistentDamage() {
        return false;
    }

    /** Called just before a condition lands for a set time. */
    default void beforeTimed(Body body, Condition condition) {}

    /** Whether the GM may lower or remove this condition while a hazard holds it, until that hazard lands it again. */
    default boolean canBeShakenOff(String condition) {
        return false;
    }

    /** Whether the book has a creature with the trait {@link #MONSTER} die at 0 hit points, where a hero would be dying. */
    default boolean killsMonstersAtZero() {
        return false;
    }

    default boolean diesAtZero(Sheet sheet) {
        return killsMonstersAtZero() && !sheet.protection(MONSTER).isEmpty();
    }
}
