package peril.games.wasteland;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.RestRules;
import peril.creature.Ruling;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.creature.stats.Status;
import peril.games.common.AbilityScores;
import peril.games.common.NaturalD20;
import peril.games.common.NightsRest;
import peril.text.UserText;

/**
 * At 0 hit points or fewer, or at Con 0, they are down, and the count goes on. They are given no ability scores, but count
 * as having them, so that every hazard of the wasteland can befall them.
 */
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
    private static final Map<String, Stat> BY_WORD =
            Stream.concat(STATS.stream(), AbilityScores.stats()).collect(Collectors.toMap(Stat::id, stat -> stat));
    private static final List<Ability> ALL_BUT_CON =
            Ability.ALL.stream().filter(ability -> ability != Ability.CON).toList();
    private static final List<Timer> TIMERS = List.of(Timer.DAWN);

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
    public @Nullable Stat stat(String word) {
        return BY_WORD.get(word);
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
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DOWN, Status.DEAD);
    }

    @Override
    public List<Timer> timers() {
        return TIMERS;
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
    public Map<Stat, Integer> standIns(Stats given) {
        return StandIns.scores(given, STATS);
    }

    /** A save that is on the sheet needs the stand-in scores only if a condition has changed it. */
    @Override
    public @Nullable Ruling ruling(Body body, Stat stat) {
        Sheet sheet = body.sheet();
        boolean needsScores = stat.kind() == Stat.Category.SCORE
                || (stat.kind() == Stat.Category.SAVE
                        && (!sheet.stats().has(stat) || rolls().base(body, stat) != sheet.get(stat)));
        return needsScores ? StandIns.ofScores(sheet) : super.ruling(body, stat);
    }

    @Override
    public Map<Stat, Integer> raised(Sheet sheet, Map<Stat, Integer> scores) {
        return AbilityScores.withTotals(sheet, scores);
    }

    @Override
    public boolean isHelpless(Sheet sheet, Vitals vitals) {
        return ABILITIES.isAnyAtZero(sheet, vitals, ALL_BUT_CON);
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        boolean up = next.hp(body.sheet()) > 0 && next.score(body.sheet(), Ability.CON) > 0;
        return next.with(up ? Status.UP : Status.DOWN);
    }

    @Override
    public Vitals declared(Body body, Status status) {
        Sheet sheet = body.sheet();
        if (status == Status.UP) {
            return ABILITIES
                    .withSomeCon(sheet, body.vitals())
                    .withHp(sheet, Math.max(body.hp(), 1))
                    .with(status);
        }
        int hp = body.score(Ability.CON) == 0 ? body.hp() : Math.min(body.hp(), 0);
        return body.vitals().withHp(sheet, hp).with(status);
    }

    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        return ABILITIES.within(sheet, vitals);
    }

    @Override
    public void afterScoreChange(Body body, Ability ability) {
        body.countOn(ability.stat());
        body.mark(narration -> {
            narration.note(StandIns.CHANGED_SCORE);
            if (body.score(ability) == 0) {
                narration.note(StandIns.SCORE_AT_ZERO);
            }
        });
    }

    @Override
    public boolean leavesDeathToTheGm() {
        return true;
    }

    @Override
    public boolean isNeeded(Body body) {
        return ABILITIES.needsRest(body);
    }

    @Override
    public void recover(Body body) {
        NightsRest.heal(body, NightsRest.multiplier(body) * body.sheet().get(HEAL_RATE));
        ABILITIES.mend(body, NightsRest.multiplier(body));
    }
}
