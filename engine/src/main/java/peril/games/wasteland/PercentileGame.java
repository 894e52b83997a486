package peril.games.wasteland;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.AbilityScores;
import peril.games.common.NaturalD20;
import peril.games.common.NightsRest;
import peril.text.UserText;

/** At 0 hit points or fewer they are down, and the count goes on. With saves on the sheet, they roll them on a d20. */
public final class PercentileGame extends WastelandGame implements HarmRules, RestRules {
    private static final Stat HEAL_RATE = Stat.number("heal-rate", "healing rate", 0, UserText.LARGEST);
    private static final List<Stat> STATS = List.of(
            Stat.HP,
            Stat.LEVEL,
            Stat.FORT,
            Stat.REFLEX,
            Stat.WILL,
            Stat.SURVIVAL,
            ENDURANCE,
            HEAL_RATE,
            TREAT_INJURY,
            TREAT_RANKS,
            Stat.SPEED);
    private static final List<Timer> TIMERS = List.of(Timer.DAWN);

    private final RollRules rolls = new WastelandRolls();

    @Override
    public String id() {
        return "special";
    }

    @Override
    public String title() {
        return "percentile";
    }

    @Override
    public List<Stat> stats() {
        return STATS;
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(Stat.FORT, ENDURANCE);
    }

    @Override
    public List<Stat> ignoredStats() {
        return AbilityScores.stats().toList();
    }

    @Override
    public List<String> sampleCharacters() {
        return List.of(
                "--hp 25 --fort -1 --reflex -1 --will -1 --survival 0 --endurance 3",
                "--hp 35 --fort 3 --reflex 2 --will 2 --survival 2 --endurance 5",
                "--hp 70 --fort 8 --reflex 5 --will 5 --survival 6 --endurance 8");
    }

    @Override
    public List<Track> tracks() {
        return List.of();
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DOWN, Status.DEAD);
    }

    @Override
    public List<Timer> timers() {
        return TIMERS;
    }

    @Override
    public RollRules rolls() {
        return rolls;
    }

    @Override
    public RestRules rests() {
        return this;
    }

    @Override
    public HarmRules harm() {
        return this;
    }

    @Override
    public List<HouseRule> houseRules() {
        return Stream.concat(Stream.of(NaturalD20.NATURAL_ROLLS), HAZARD_RULES.stream())
                .toList();
    }

    @Override
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = new HashMap<>(typed);
        stats.putIfAbsent(Stat.LEVEL, 1);
        return stats;
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        return next.with(next.hp(body.sheet()) > 0 ? Status.UP : Status.DOWN);
    }

    @Override
    public Vitals declared(Body body, Status status) {
        int hp = status == Status.UP ? Math.max(body.hp(), 1) : Math.min(body.hp(), 0);
        return body.vitals().withHp(body.sheet(), hp).with(status);
    }

    @Override
    public boolean leavesDeathToTheGm() {
        return true;
    }

    @Override
    public boolean isNeeded(Body body) {
        return body.vitals().wounds() > 0;
    }

    @Override
    public void recover(Body body) {
        NightsRest.heal(body, NightsRest.multiplier(body) * body.sheet().get(HEAL_RATE));
    }
}
