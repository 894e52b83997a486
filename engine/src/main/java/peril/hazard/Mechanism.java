package peril.hazard;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Moment;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.units.Clock;
import peril.units.Durations;

/** The code for one kind of hazard. An instance holds the figures of one row, with its options chosen. */
public interface Mechanism {
    /** A line of a hazard's card. */
    record Figure(String label, String value) {}

    /** Something counted toward an end, for pips on a screen. */
    record Gauge(String label, int filled, int of) {}

    /** What a creature must have for this to befall them. */
    Stream<Need> needs();

    /** Begins or changes an exposure. {@code until} is when it ends by itself, or {@link Clock#NEVER}. */
    void expose(CreatureStep step, Exposure exposure, long until);

    /** The figures for a card, in the words of this game. A null game means any. */
    List<Figure> figures(@Nullable GameSystem game);

    /** The few figures that say what it does, for one line of a list. */
    default List<Figure> gist(@Nullable GameSystem game) {
        return figures(game);
    }

    /** Plays what has fallen due. */
    default NextFiring fire(Progress progress, Body body) {
        return NextFiring.OVER;
    }

    /**
     * Whether it is played by {@link #fire(Progress, Body)}, which cannot read the agenda, so that the odds can
     * reuse its outcomes.
     */
    default boolean isSelfContained() {
        return true;
    }

    /** Plays what has fallen due, if it is not self-contained. */
    default void fire(CreatureStep step, Entry entry) {}

    /**
     * The seconds of {@link Progress#left} that the next firing would pass on unchanged. The odds subtract them
     * first, so that firings which differ only in that time share their outcomes.
     */
    default long carriedOver(Progress progress) {
        return 0;
    }

    /** Whether a firing that falls due at the very instant at which it runs out is played. */
    default boolean firesAsItEnds() {
        return true;
    }

    /** Whether its effects last until its time is up, even if in a fight its last firing comes earlier. */
    default boolean outlastsFirings(Progress progress) {
        return false;
    }

    /** The time of day at which it next falls due, if it keeps to one. */
    default OptionalLong timeOfDay(Progress progress) {
        return OptionalLong.empty();
    }

    /**
     * When in its victim's turn it falls due, given the moment that its row names. Null means their game's usual
     * moment.
     */
    default @Nullable Moment moment(Progress progress, @Nullable Moment ofRow) {
        return ofRow;
    }

    /** Whether, at dawn, it comes after the night's rest and not before. */
    default boolean followsRest(Progress progress) {
        return false;
    }

    /** Applies the GM's change to its stage, counts or clock. Returns false if it is not running. */
    default boolean adjust(CreatureStep step, Exposure exposure, Adjustment adjustment) {
        return adjustment.applyToFirst(step, exposure.id());
    }

    /** The highest streak that the GM may set in this stage; 0 if it keeps none. */
    default int mostStreak(int stage) {
        return 0;
    }

    /** The highest count of saves or doses that the GM may set in this stage; 0 if it keeps none. */
    default int mostCount(int stage) {
        return 0;
    }

    /** The roll with which it is first resisted, if there is one. */
    default @Nullable Save save() {
        return null;
    }

    /** Whether {@link Progress#given} counts this condition, or damage. */
    default boolean counts(String what) {
        return false;
    }

    /** Whether it is over as soon as this condition is gone. */
    default boolean endsWithout(String condition, Progress progress) {
        return false;
    }

    /** Whether it ends when an effect removes this condition, which it holds. */
    default boolean restsOn(Condition condition, Progress progress, GameSystem game) {
        return false;
    }

    /** Whether the GM ends it by removing this condition, which it holds, as when someone escapes a grapple. */
    default boolean isOverWithout(String condition, Progress progress, GameSystem game) {
        return false;
    }

    /** The kind of harm that its saves are against, such as {@code disease}; may be empty. */
    default String against() {
        return "";
    }

    /** What an antidote does to it. */
    default void antidote(CreatureStep step, String hazard) {
        Exposures.end(step, hazard);
    }

    /** Whether the creature that has it can feel it. */
    default boolean shows(Progress progress) {
        return progress.stage() > 0 && !progress.isUnfelt();
    }

    /** Whether its first symptoms are what falls due next, as far as can be told before the dice. */
    default boolean showsNext(Progress progress) {
        return false;
    }

    /** Whether a player who does not know its name calls it an illness. */
    default boolean isIllness() {
        return false;
    }

    /** The progress once the GM has moved it to this stage. */
    default Progress movedTo(int stage, Progress progress) {
        return progress.withStage(stage);
    }

    /** Whether others can catch it from someone who has got this far. */
    default boolean isContagious(Progress progress) {
        return false;
    }

    /** Whether it has yet to do anything, as in an incubation. */
    default boolean isDormant(Progress progress) {
        return false;
    }

    /** Whether it has nothing more to do, and only remains until the GM ends it. */
    default boolean isSpent(Progress progress) {
        return false;
    }

    /** Whether its options make it no hazard at all. */
    default boolean isHarmless() {
        return false;
    }

    /** The conditions that do nothing but show that it is at work. */
    default List<Condition> marks() {
        return List.of();
    }

    /** Whether it falls due within a round of its victim's losing consciousness, however long they had left. */
    default boolean needsWaking() {
        return false;
    }

    /** Whether light keeps it off. */
    default boolean isDarkness() {
        return false;
    }

    /** For surroundings, how many seconds of exposure are enough to show what they do. */
    default long tellingStay() {
        return Durations.HOUR;
    }

    /** The longest that it can take to show. */
    default long longestOnset() {
        return 0;
    }

    /** If it builds dose by dose, the rounds that each dose lasts. */
    default List<Integer> doseRounds() {
        return List.of();
    }

    /** The words in its row that are left to the GM, and so are no part of any odds. */
    default List<String> unplayed() {
        return List.of();
    }

    /** Called as an exposure ends, on the GM's word or because its time ran out. */
    default void leave(CreatureStep step, Entry entry) {}

    /** Called when a timed bonus has begun to work, or has stopped, while this entry runs. */
    default void bonusChanged(CreatureStep step, Entry entry, Bonus bonus, boolean begun) {}

    /** Whether it lasts until ended, and so takes {@code --for}. */
    default boolean isSurroundings() {
        return false;
    }

    /**
     * The modifiers that it gives while it runs. {@code reach} is how far the party's light shines, in feet, or
     * negative if there is no light.
     */
    default Modifiers modifiers(Progress progress, Sheet sheet, double reach) {
        return Modifiers.NONE;
    }

    /** Whether this progress is a running hazard, and not only the memory of one. */
    default boolean isRunning(Progress progress) {
        return true;
    }

    /** Whether a list of what is due shows this progress. Bookkeeping is left off. */
    default boolean isListed(Progress progress) {
        return true;
    }

    /** Whether it is hidden until it is felt, and nameless after that until the GM reveals it. */
    default boolean isSecret() {
        return false;
    }

    /** The highest stage that the GM may set. */
    default int lastStage() {
        return 0;
    }

    /** The longest wait between rolls in this stage. It limits the wait when the GM skips an incubation or a grace. */
    default long longestInterval(int stage) {
        return Clock.NEVER;
    }

    /** Where things stand, for the GM; may be empty. */
    default String state(Progress progress, Body body) {
        return "";
    }

    default @Nullable Gauge gauge(Progress progress) {
        return null;
    }
}
