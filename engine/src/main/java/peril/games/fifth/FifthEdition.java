package peril.games.fifth;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.FirstAid;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.Moment;
import peril.creature.RecoveryLimits;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.TravelRules;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.AbilityScores;
import peril.text.UserText;

/** A 5e character's sheet. */
public final class FifthEdition implements GameSystem {
    private static final TravelRules TRAVEL = new FifthTravel();

    static final Stat STR_SAVE = save(Ability.STR, "");
    static final Stat DEX_SAVE = save(Ability.DEX, Stat.REFLEX.id());
    private static final Stat CON_SAVE = save(Ability.CON, Stat.FORT.id());

    private static final int USUAL_HIT_DIE = 8;

    private static final Track.Layout LAYOUT = new Track.Layout();
    static final Track EXHAUSTION = LAYOUT.add("exhaustion", "exhaustion", Track.Purpose.CONDITION, 6);
    static final Track SUCCESSES = LAYOUT.add("death-successes", "death save successes", Track.Purpose.COUNTER, 3);
    static final Track FAILURES = LAYOUT.add("death-failures", "death save failures", Track.Purpose.COUNTER, 3);
    static final Track HOURS = LAYOUT.add("hours-stable", "hours until waking", Track.Purpose.INTERNAL, 4);
    static final Track HALVED = LAYOUT.add("halved", "maximum halved", Track.Purpose.INTERNAL, 1);
    static final Track DICE_SPENT =
            LAYOUT.add("hit-dice-spent", "Hit Dice spent", Track.Purpose.INTERNAL, Stat.LEVEL.most());
    static final Track MAXIMUM_LOST =
            LAYOUT.add(RecoveryLimits.MAXIMUM, "maximum hit points lost", Track.Purpose.TOTAL, UserText.LARGEST);
    static final LoweredScores SCORES = new LoweredScores(LAYOUT);
    private static final List<Track> TRACKS = LAYOUT.tracks();

    private static final List<Stat> STATS = Stream.of(
                    Stream.of(Stat.HP, Stat.LEVEL),
                    AbilityScores.stats(),
                    Stream.of(STR_SAVE, DEX_SAVE, CON_SAVE),
                    Stream.of(save(Ability.INT, ""), save(Ability.WIS, Stat.WILL.id()), save(Ability.CHA, "")),
                    Stream.of(Stat.HIT_DIE, Stat.MEDICINE, Stat.SURVIVAL, Stat.SPEED))
            .flatMap(stats -> stats)
            .toList();

    private final List<Timer> timers =
            Stream.concat(DeathSaves.timers(), Stream.of(Timer.DAWN)).toList();
    private final RollRules rolls = new FifthRolls();
    private final HarmRules harm = new FifthHarm();
    private final RestRules rests = new FifthRests();

    private static Stat save(Ability ability, String alias) {
        return Stat.save(ability.stat().id() + "-save", ability.label() + " save", ability, alias);
    }

    @Override
    public String id() {
        return "5e";
    }

    @Override
    public String surroundingsTitle() {
        return "Surroundings and traps";
    }

    @Override
    public String title() {
        return "5e";
    }

    @Override
    public List<Stat> stats() {
        return STATS;
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(Stat.LEVEL, Stat.CON, CON_SAVE);
    }

    @Override
    public List<Ability> abilities() {
        return Ability.ALL;
    }

    @Override
    public List<String> sampleCharacters() {
        return List.of(
                "--level 1 --hp 7 --con 12 --con-save 1",
                "--level 3 --hp 24 --con 14 --con-save 2",
                "--level 8 --hp 76 --con 16 --con-save 6");
    }

    @Override
    public List<String> damageTypes() {
        return List.of(
                "acid",
                "bludgeoning",
                "cold",
                "fire",
                "force",
                "lightning",
                "necrotic",
                "piercing",
                "poison",
                "psychic",
                "radiant",
                "slashing",
                "thunder");
    }

    @Override
    public Map<String, String> usualHazard() {
        return Map.of("kind", "ongoing", "initial", "2d6 poison and poisoned 1 hour");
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
        return FirstAid.against(Stat.MEDICINE, 10);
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
    public boolean tiresOnHalfWater() {
        return false;
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of(Exhaustion.EDITION);
    }

    @Override
    public boolean speaksOfHelpless() {
        return false;
    }

    @Override
    public List<String> packs() {
        return List.of("fifth-edition");
    }

    @Override
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = AbilityScores.withDefaults(typed, STATS);
        stats.putIfAbsent(Stat.HIT_DIE, USUAL_HIT_DIE);
        return stats;
    }

    @Override
    public Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        return AbilityScores.corrected(sheet, typed);
    }

    @Override
    public int maxHp(Sheet sheet, Vitals vitals) {
        int most = Math.max(0, SCORES.hitPoints(sheet, vitals) - vitals.get(MAXIMUM_LOST));
        return vitals.get(HALVED) == 0 || most < 2 ? most : most / 2;
    }

    @Override
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        return SCORES.total(sheet, vitals, stat);
    }

    @Override
    public @Nullable Track track(Ability ability, Track.Purpose kind) {
        return kind == Track.Purpose.DAMAGE ? SCORES.damage(ability) : null;
    }

    @Override
    public Track briefDamage(Ability ability) {
        return SCORES.brief(ability);
    }

    @Override
    public Track loweredMaximum() {
        return MAXIMUM_LOST;
    }

    @Override
    public int speed(Body body) {
        return Exhaustion.speed(body, body.sheet().get(Stat.SPEED));
    }

    @Override
    public TravelRules travel() {
        return TRAVEL;
    }
}
