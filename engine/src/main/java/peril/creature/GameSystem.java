package peril.creature;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.creature.stats.Status;
import peril.creature.stats.Track;

/**
 * A game's rules for its own creatures. Forms, options, JSON, the saved format and the solver all follow from what it
 * declares here, so no other code asks which game a sheet is.
 */
public interface GameSystem extends GameHints {
    /** As {@code --system} takes it, and as it is stored. */
    String id();

    /** The numbers that a sheet may have, in the order that a form lists them. */
    List<Stat> stats();

    List<Track> tracks();

    /** The statuses that the GM may declare. */
    List<Status> statuses();

    /** What comes round by itself while the vitals call for it: dying, waking, dawn. */
    List<Timer> timers();

    RollRules rolls();

    HarmRules harm();

    default TravelRules travel() {
        return TravelRules.PLAIN;
    }

    RestRules rests();

    /** Its rule for stopping someone from dying. */
    default FirstAid firstAid() {
        return FirstAid.against(Stat.MEDICINE, 15);
    }

    /** The moment of its owner's turn at which what repeats comes, unless its row or its timer says otherwise. */
    default Moment usualMoment() {
        return Moment.START;
    }

    /** Whether someone who starts dying in another's turn moves to just before that turn. */
    default boolean movesTheDying() {
        return false;
    }

    /** Whether half a share of water leaves someone fatigued. */
    default boolean tiresOnHalfWater() {
        return true;
    }

    /** The house rules that its GM is offered: its own, and any of {@link HazardRules} that its hazards read. */
    default List<HouseRule> houseRules() {
        return List.of();
    }

    /** The names of its YAML packs, which lie beside this class. Games in one folder may share them. A new one's name begins
     * with {@code peril-}, so that it takes none from a campaign's homebrew. */
    default List<String> packs() {
        return List.of();
    }

    /** False for things, which {@code all} passes over and only what corrodes can harm. */
    default boolean isCharacter() {
        return true;
    }

    /** What {@code add} and {@code set} take: the stats, and any from which one of those is worked out. */
    default List<Stat> typedStats() {
        return stats();
    }

    /** Stats that it works out for itself. {@code add} leaves them out with a remark, where it would refuse any other. */
    default List<Stat> ignoredStats() {
        return List.of();
    }

    /** The numbers of a new sheet: those typed, and the usual values of the rest. */
    default Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        return typed;
    }

    /** The numbers of a sheet once the GM has changed these. */
    default Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = sheet.stats().toMap();
        stats.putAll(typed);
        return stats;
    }

    /** The numbers that change while ability scores are temporarily raised to these values. */
    default Map<Stat, Integer> raised(Sheet sheet, Map<Stat, Integer> scores) {
        return corrected(sheet, scores);
    }

    /** The numbers that count where a sheet has none. They are never stored, so they follow any change to it. */
    default Map<Stat, Integer> standIns(Stats given) {
        return Map.of();
    }

    /** The ruling that gives this creature this stat; null if none is needed. */
    default @Nullable Ruling ruling(Body body, Stat stat) {
        return null;
    }

    default int maxHp(Sheet sheet, Vitals vitals) {
        return sheet.get(Stat.HP);
    }

    /** The highest that this creature's value on a track can be. */
    default int most(Sheet sheet, Track track) {
        return track.most();
    }

    /** A stat as harm has left it, before conditions and bonuses. */
    default int total(Sheet sheet, Vitals vitals, Stat stat) {
        return sheet.get(stat);
    }

    /** The Speed of a sheet that was given none, in feet. */
    default int usualSpeed() {
        return 30;
    }

    /** Speed as the game's own tracks leave it, before the conditions of a pack. */
    default int speed(Body body) {
        return body.sheet().get(Stat.SPEED);
    }

    /** Whether the tracks alone leave a creature helpless. */
    default boolean isHelpless(Sheet sheet, Vitals vitals) {
        return false;
    }

    /** Whether the tracks alone leave a creature unconscious, whatever its status. */
    default boolean isKnockedOut(Sheet sheet, Vitals vitals) {
        return false;
    }

    /** Adjusts a set of condition names to match the creature's vitals. */
    default void nameConditions(Sheet sheet, Vitals vitals, Set<String> names) {}

    /** The track of nonlethal damage, if the game has such damage. */
    default @Nullable Track nonlethal() {
        return null;
    }

    /** The track of what has come off the hit point maximum, if the game lets an effect lower that. */
    default @Nullable Track loweredMaximum() {
        return null;
    }

    /** The track of the part of this ability's damage that a short rest restores, if the game has such damage. */
    default @Nullable Track briefDamage(Ability ability) {
        return null;
    }

    /** Whether "helpless" is one of its words. If not, the log names only the condition that leaves someone so. */
    default boolean speaksOfHelpless() {
        return true;
    }

    /** Those that a sheet has scores in, or counts as having. */
    default List<Ability> abilities() {
        return List.of();
    }

    /** Whether a player is told the stage of an affliction that they know by name. */
    default boolean showsStages() {
        return true;
    }

    /** The stat that a pack or a GM means by this word, if the game has one. */
    default @Nullable Stat stat(String word) {
        for (Stat stat : stats()) {
            if (stat.isCalled(word)) {
                return stat;
            }
        }
        return null;
    }

    /** The same, if it can be given on a sheet. */
    default @Nullable Stat givenStat(String word) {
        Stat stat = stat(word);
        return stat == null || ignoredStats().contains(stat) ? null : stat;
    }

    /** The tracks of conditions that have a value, such as exhaustion. */
    default List<Track> levels() {
        return tracks().stream()
                .filter(track -> track.kind() == Track.Purpose.CONDITION && track.most() > 1)
                .toList();
    }

    /** Whether damage and drain to scores are everyday harm in it, for which its screens keep room. */
    default boolean hasAbilityHarm() {
        return tracks().stream().anyMatch(track -> track.kind() == Track.Purpose.DRAIN);
    }

    /** The track that holds this condition's value, if the game keeps one. */
    default @Nullable Track conditionTrack(String id) {
        for (Track track : tracks()) {
            if (track.kind() == Track.Purpose.CONDITION && track.id().equals(id)) {
                return track;
            }
        }
        return null;
    }

    /** The track of this ability's damage or drain, if the game has one. */
    default @Nullable Track track(Ability ability, Track.Purpose kind) {
        return null;
    }
}
