package peril.games.thirdedition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.FirstAid;
import peril.creature.GameSystem;
import peril.creature.RestRules;
import peril.creature.Sheet;
import peril.creature.TravelRules;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.AbilityHarm;
import peril.games.common.AbilityScores;
import peril.text.Refusal;

/** The sheet that Pathfinder 1e and 3.5 have in common. */
abstract class ThirdEdition implements GameSystem {
    static final Stat HEAL = Stat.skill(Stat.MEDICINE.id(), "Heal", Ability.WIS);

    /** Harm to a score is kept in 7 bits, which leaves room for nonlethal damage. */
    private static final int HIGHEST_SCORE = 127;

    private static final List<Stat> STATS = Stream.of(
                    Stream.of(Stat.HP, Stat.LEVEL),
                    AbilityScores.stats(),
                    Stream.of(Stat.FORT, Stat.REFLEX, Stat.WILL, Stat.SURVIVAL, HEAL, Stat.SPEED))
            .flatMap(stats -> stats)
            .toList();
    private static final Map<String, Stat> BY_WORD = STATS.stream().collect(Collectors.toMap(Stat::id, stat -> stat));

    final AbilityHarm abilityHarm;
    final Nonlethal nonlethal;
    final Fatigue fatigue;

    private final List<Track> tracks;
    private final RestRules rests;
    private final TravelRules travel = new ThirdTravel();

    ThirdEdition(AbilityHarm.Rule rule) {
        Track.Layout layout = new Track.Layout();
        abilityHarm = new AbilityHarm(layout, rule, HIGHEST_SCORE);
        nonlethal = new Nonlethal(layout);
        fatigue = new Fatigue(layout);
        tracks = layout.tracks();
        rests = new ThirdRests(abilityHarm, fatigue);
    }

    @Override
    public List<Stat> stats() {
        return STATS;
    }

    @Override
    public @Nullable Stat stat(String word) {
        return BY_WORD.get(word);
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(Stat.LEVEL, Stat.CON, Stat.FORT);
    }

    @Override
    public List<String> sampleCharacters() {
        return List.of(
                "--level 1 --hp 6 --con 10 --fort 0 --reflex 1 --will 2",
                "--level 3 --hp 22 --con 12 --fort 4 --reflex 2 --will 2",
                "--level 8 --hp 76 --con 16 --fort 9 --reflex 5 --will 5");
    }

    @Override
    public List<String> damageTypes() {
        return List.of(
                "acid",
                "bludgeoning",
                "cold",
                "electricity",
                "fire",
                DamageTypes.NONLETHAL,
                "piercing",
                "slashing",
                "sonic");
    }

    @Override
    public List<String> sampleEffects() {
        return List.of("1d6", "1d6 nonlethal", "1d4 Con", "sickened 1d6 rounds");
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD);
    }

    @Override
    public List<Ability> abilities() {
        return Ability.ALL;
    }

    @Override
    public List<Track> tracks() {
        return tracks;
    }

    @Override
    public Track track(Ability ability, Track.Purpose kind) {
        return abilityHarm.track(ability, kind);
    }

    @Override
    public Track nonlethal() {
        return nonlethal.track();
    }

    @Override
    public RestRules rests() {
        return rests;
    }

    @Override
    public TravelRules travel() {
        return travel;
    }

    @Override
    public FirstAid firstAid() {
        return FirstAid.against(HEAL, 15);
    }

    @Override
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        return AbilityScores.withDefaults(checked(typed), STATS);
    }

    @Override
    public Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        return AbilityScores.corrected(sheet, checked(typed));
    }

    @Override
    public Map<Stat, Integer> raised(Sheet sheet, Map<Stat, Integer> scores) {
        Map<Stat, Integer> capped = new LinkedHashMap<>(scores);
        capped.replaceAll((stat, score) -> Math.min(score, HIGHEST_SCORE));
        return corrected(sheet, capped);
    }

    private Map<Stat, Integer> checked(Map<Stat, Integer> typed) {
        AbilityScores.stats()
                .filter(score -> typed.getOrDefault(score, 0) > HIGHEST_SCORE)
                .findFirst()
                .ifPresent(score -> {
                    throw new Refusal(
                                    "In " + title() + " a score goes no higher than " + HIGHEST_SCORE + ".",
                                    "Give that, or less.")
                            .about("--" + score.id());
                });
        return typed;
    }

    @Override
    public int maxHp(Sheet sheet, Vitals vitals) {
        return abilityHarm.maxHp(sheet, vitals);
    }

    @Override
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        return abilityHarm.total(sheet, vitals, stat);
    }

    @Override
    public int speed(Body body) {
        // Exhaustion that has a set time is halved by its row in the pack, and not here.
        return fatigue.halvesSpeed(body)
                ? body.sheet().get(Stat.SPEED) / 2
                : body.sheet().get(Stat.SPEED);
    }

    @Override
    public boolean isKnockedOut(Sheet sheet, Vitals vitals) {
        return nonlethal.knocksOut(sheet, vitals);
    }

    @Override
    public boolean isHelpless(Sheet sheet, Vitals vitals) {
        return isKnockedOut(sheet, vitals) || abilityHarm.isAnyAtZero(sheet, vitals, Ability.ALL);
    }

    @Override
    public void nameConditions(Sheet sheet, Vitals vitals, Set<String> names) {
        if (nonlethal.staggers(sheet, vitals)) {
            names.add("staggered");
        }
        if (names.contains(Fatigue.EXHAUSTED)) {
            names.remove(Condition.FATIGUED);
        }
    }
}
