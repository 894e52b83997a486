package peril.app.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;

/**
 * An invented game. A save is 3d6 at or under Brawn, less the DC over 10. Each wound brings a point of stress, which is
 * -1 on saves until a night eases it. At 0 hit points they are dead.
 */
final class Grit implements GameSystem, RollRules, HarmRules, RestRules {
    private static final Stat BRAWN = Stat.save("brawn", "Brawn", null, Stat.FORT.id());
    private static final Track STRESS = new Track.Layout().add("stress", "stress", Track.Purpose.CONDITION, 6);
    private static final List<Timer> TIMERS = List.of(Timer.DAWN);

    @Override
    public String id() {
        return "grit";
    }

    @Override
    public String title() {
        return "Grit";
    }

    @Override
    public List<Stat> stats() {
        return List.of(Stat.HP, BRAWN);
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(BRAWN);
    }

    @Override
    public List<Track> tracks() {
        return List.of(STRESS);
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP, Status.DEAD);
    }

    @Override
    public List<Timer> timers() {
        return TIMERS;
    }

    @Override
    public RollRules rolls() {
        return this;
    }

    @Override
    public boolean isNeeded(Body body) {
        return body.vitals().get(STRESS) > 0;
    }

    @Override
    public void recover(Body body) {
        Conditions.ease(body, STRESS, 1);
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
    public Map<Stat, Integer> withDefaults(Map<Stat, Integer> typed) {
        Map<Stat, Integer> stats = new HashMap<>(typed);
        stats.putIfAbsent(BRAWN, 10);
        return stats;
    }

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        return new Check(role, Dice.parse("3d6"), -modifier, 10 - attempt.dc(), Grading.UNDER);
    }

    @Override
    public List<Bonus> fromConditions(Body body) {
        int stress = body.vitals().get(STRESS);
        return stress == 0
                ? List.of()
                : List.of(new Bonus(new Target(Target.SAVES, ""), -stress, Bonus.UNTYPED, "stress"));
    }

    @Override
    public void afterHit(Body body, Hit hit) {
        Conditions.setLevel(body, STRESS, body.vitals().get(STRESS) + 1);
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        return next.with(next.hp(body.sheet()) > 0 ? Status.UP : Status.DEAD);
    }

    @Override
    public Vitals declared(Body body, Status status) {
        return body.vitals().withHp(body.sheet(), Math.max(1, body.hp())).with(status);
    }
}
