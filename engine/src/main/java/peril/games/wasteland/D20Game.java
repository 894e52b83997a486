package peril.games.wasteland;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.RestRules;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.creature.stats.Status;
import peril.games.common.AbilityScores;
import peril.games.common.NaturalD20;

/** A d20 character's sheet. */
public final class D20Game extends WastelandGame {
    private static final List<Stat> STATS = Stream.of(
                    Stream.of(Stat.HP, Stat.LEVEL),
                    AbilityScores.stats(),
                    Stream.of(
                            Stat.FORT,
                            Stat.REFLEX,
                            Stat.WILL,
                            Stat.SURVIVAL,
                            ENDURANCE,
                            TREAT_INJURY,
                            TREAT_RANKS,
                            Stat.SPEED))
            .flatMap(stats -> stats)
            .toList();
    private static final Map<String, Stat> BY_WORD = STATS.stream().collect(Collectors.toMap(Stat::id, stat -> stat));
    private static final D20Harm HARM = new D20Harm();
    private static final List<Timer> TIMERS =
            Stream.concat(HARM.fallenTimers().stream(), Stream.of(Timer.DAWN)).toList();

    private final RestRules rests = new D20Rest();

    @Override
    public String id() {
        return "d20";
    }

    @Override
    public String title() {
        return "d20";
    }

    @Override
    public List<Stat> stats() {
        return STATS;
    }

    /** Looked up, since every roll asks. */
    @Override
    public @Nullable Stat stat(String word) {
        return BY_WORD.get(word);
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(Stat.LEVEL, Stat.CON, Stat.FORT, ENDURANCE);
    }

    @Override
    public List<String> sampleCharacters() {
        return List.of(
                "--level 1 --hp 6 --con 8 --fort -1 --reflex -1 --will -1 --survival 0 --endurance 3",
                "--level 3 --hp 20 --con 12 --fort 3 --reflex 2 --will 2 --survival 2 --endurance 5",
                "--level 8 --hp 70 --con 16 --fort 8 --reflex 5 --will 5 --survival 6 --endurance 8");
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD);
    }

    @Override
    public List<Timer> timers() {
        return TIMERS;
    }

    @Override
    public RestRules rests() {
        return rests;
    }

    @Override
    public HarmRules harm() {
        return HARM;
    }

    @Override
    public List<HouseRule> houseRules() {
        return Stream.concat(Stream.of(NaturalD20.NATURAL_ROLLS, D20Harm.MASSIVE_DAMAGE), HAZARD_RULES.stream())
                .toList();
    }

    @Override
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        return AbilityScores.withDefaults(typed, STATS);
    }

    @Override
    public Map<Stat, Integer> standIns(Stats given) {
        return Map.of(ENDURANCE, StandIns.endurance(given));
    }

    @Override
    public Map<Stat, Integer> corrected(Sheet sheet, Map<Stat, Integer> typed) {
        return AbilityScores.corrected(sheet, typed);
    }

    @Override
    public int maxHp(Sheet sheet, Vitals vitals) {
        return ABILITIES.maxHp(sheet, vitals);
    }

    @Override
    public boolean isHelpless(Sheet sheet, Vitals vitals) {
        return ABILITIES.isAnyAtZero(sheet, vitals, Ability.ALL);
    }
}
