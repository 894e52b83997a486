package peril.games.pathfinder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.creature.FirstAid;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.Moment;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Timer;
import peril.creature.TravelRules;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.AbilityScores;
import peril.games.common.PersistentDamage;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;

/** A Pathfinder character's sheet. */
public final class Pathfinder implements GameSystem {
    private static final TravelRules TRAVEL = new PathfinderTravel();

    static final Stat CON_MOD = Stat.skill("con-mod", "Con", null).alsoCalled(Stat.CON.id());

    /** The weakest creatures are of level 0 and -1. */
    static final Stat LEVEL = Stat.number(Stat.LEVEL.id(), Stat.LEVEL.label(), -1, Stat.MOST);

    private static final int HIGHEST_VALUE = 63;
    private static final int PERSISTENT_DC = 15;
    private static final Track.Layout LAYOUT = new Track.Layout();
    static final Track DYING = condition("dying", Dying.DEATH + 1);
    static final Track WOUNDED = condition("wounded", HIGHEST_VALUE);
    static final Track DOOMED = condition("doomed", Dying.DEATH + 1);
    static final Track DRAINED = condition("drained", HIGHEST_VALUE);
    static final Track FRIGHTENED = condition("frightened", HIGHEST_VALUE);
    static final Track FATIGUED = condition("fatigued", 1);
    private static final List<Track> TRACKS = LAYOUT.tracks();

    private static final List<Stat> STATS = List.of(
            Stat.HP, LEVEL, CON_MOD, Stat.FORT, Stat.REFLEX, Stat.WILL, Stat.MEDICINE, Stat.SURVIVAL, Stat.SPEED);

    private final List<Timer> timers = List.of(
            PersistentDamage.timer(
                    body -> Degrees.flat(body, "flat", PERSISTENT_DC).passes()),
            Dying.RECOVERY_CHECK,
            Dying.WAKING,
            Recovery.FEAR,
            Recovery.BREATHER,
            Recovery.STAYING_UP,
            Timer.DAWN);
    private final RollRules rolls = new Degrees();
    private final RestRules rests = new Recovery();
    private final HarmRules harm = new Dying();

    private static Track condition(String id, int most) {
        return LAYOUT.add(id, id, Track.Purpose.CONDITION, most);
    }

    @Override
    public String id() {
        return "pf2e";
    }

    @Override
    public String title() {
        return "Pathfinder 2e";
    }

    @Override
    public List<Stat> stats() {
        return STATS;
    }

    @Override
    public List<Stat> typedStats() {
        return Stream.concat(STATS.stream(), Stream.of(Stat.CON)).toList();
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(LEVEL, CON_MOD, Stat.FORT);
    }

    @Override
    public List<String> sampleCharacters() {
        return List.of(
                "--level 1 --hp 14 --con-mod 0 --fort 3 --reflex 5 --will 6",
                "--level 3 --hp 38 --con-mod 2 --fort 9 --reflex 7 --will 8",
                "--level 8 --hp 120 --con-mod 4 --fort 17 --reflex 14 --will 14");
    }

    @Override
    public List<String> damageTypes() {
        return List.of(
                "acid",
                "bleed",
                "bludgeoning",
                "cold",
                "electricity",
                "fire",
                "force",
                "mental",
                "piercing",
                "poison",
                "slashing",
                "sonic",
                "spirit",
                "vitality",
                "void");
    }

    @Override
    public Map<String, String> usualHazard() {
        return Map.of(
                "kind",
                "staged",
                "save",
                "fort:poison",
                "stages.effect",
                "1d6 poison and sickened 1",
                "stages.interval",
                "1 round",
                "longest",
                "6 rounds",
                "another-dose",
                "adds",
                "last-save",
                "no");
    }

    @Override
    public List<Track> tracks() {
        return TRACKS;
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DYING, Status.STABLE, Status.DEAD);
    }

    @Override
    public FirstAid firstAid() {
        return new FirstAid(
                Stat.MEDICINE,
                vitals -> 15 + vitals.get(DYING),
                patient -> Statuses.change(patient, patient.vitals().plus(DYING, 1)));
    }

    @Override
    public List<Timer> timers() {
        return timers;
    }

    @Override
    public Moment usualMoment() {
        return Moment.END;
    }

    @Override
    public boolean movesTheDying() {
        return true;
    }

    @Override
    public RollRules rolls() {
        return rolls;
    }

    @Override
    public RestRules rests() {
        return rests;
    }

    @Override
    public HarmRules harm() {
        return harm;
    }

    @Override
    public boolean speaksOfHelpless() {
        return false;
    }

    @Override
    public List<String> packs() {
        return List.of("pathfinder-2e");
    }

    @Override
    public int usualSpeed() {
        return 25;
    }

    @Override
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = withModifier(typed);
        stats.putIfAbsent(LEVEL, 1);
        stats.putIfAbsent(Stat.FORT, stats.getOrDefault(CON_MOD, 0));
        stats.putIfAbsent(Stat.SPEED, usualSpeed());
        STATS.forEach(stat -> stats.putIfAbsent(stat, 0));
        return stats;
    }

    /** A new Con moves Fortitude and hit points, unless those are typed too. */
    @Override
    public Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        Map<Stat, Integer> given = withModifier(typed);
        int change = given.getOrDefault(CON_MOD, sheet.get(CON_MOD)) - sheet.get(CON_MOD);
        Map<Stat, Integer> stats = sheet.stats().toMap();
        stats.put(Stat.FORT, sheet.get(Stat.FORT) + change);
        stats.put(
                Stat.HP,
                AbilityScores.hitPoints(sheet, change, Math.max(1, given.getOrDefault(LEVEL, sheet.get(LEVEL)))));
        stats.putAll(given);
        return stats;
    }

    /** Older sheets give Con as a score. */
    private static Map<Stat, Integer> withModifier(Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = new HashMap<>(typed);
        Integer score = stats.remove(Stat.CON);
        if (score != null
                && stats.computeIfAbsent(CON_MOD, missing -> Ability.modifier(score)) != Ability.modifier(score)) {
            throw new Refusal(
                    Message.of(Message.option("con"), " and ", Message.option("con-mod"), " disagree."),
                    Mend.advice("Give one of them."));
        }
        return stats;
    }

    /** Wherever the level multiplies, it counts as at least 1. */
    static int multiplyingLevel(Sheet sheet) {
        return Math.max(1, sheet.get(LEVEL));
    }

    @Override
    public int most(Sheet sheet, Track track) {
        return track.equals(DYING) || track.equals(DOOMED) ? Dying.death(sheet) : track.most();
    }

    @Override
    public int maxHp(Sheet sheet, Vitals vitals) {
        return Math.max(1, sheet.get(Stat.HP) - multiplyingLevel(sheet) * vitals.get(DRAINED));
    }

    @Override
    public TravelRules travel() {
        return TRAVEL;
    }
}
