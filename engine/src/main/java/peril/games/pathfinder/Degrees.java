package peril.games.pathfinder;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.RollRules;
import peril.creature.Routine;
import peril.creature.Target;
import peril.creature.Treatment;
import peril.creature.rules.Conditions;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.dice.Grading;
import peril.dice.Question;

/** Four degrees of success. Of each type, the best bonus and the worst penalty count. */
final class Degrees implements RollRules {
    private static final Grading FOUR = new Grading(false, Grading.Naturals.SHIFT, 10, 10);
    private static final Treatment TREATMENT = new Treatment(Stat.MEDICINE, null, Degrees::treat);

    /** A status penalty of so much for each point of a condition. The pack gives those of conditions with no track. */
    private record Penalty(String condition, String roll, int each) {}

    private static final List<Penalty> PENALTIES = List.of(
            new Penalty(Pathfinder.FRIGHTENED.id(), Target.ALL, 1),
            new Penalty(Pathfinder.FATIGUED.id(), Target.SAVES, 1),
            new Penalty(Pathfinder.DRAINED.id(), Stat.FORT.id(), 1),
            new Penalty(Pathfinder.DRAINED.id(), Stat.CON.id(), 1),
            new Penalty(Condition.UNCONSCIOUS, Stat.REFLEX.id(), 4));

    /** A check that nothing modifies. */
    static Grade flat(Body body, String purpose, int dc) {
        return Saves.roll(body, purpose, new Check(Check.Role.CHECK, Dice.D20, 0, dc, FOUR));
    }

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        return new Check(role, Dice.D20, modifier, attempt.dc(), FOUR.failingBy(attempt.badlyBy()));
    }

    @Override
    public List<Bonus> fromConditions(Body body) {
        List<Bonus> bonuses = new ArrayList<>(0);
        for (Penalty penalty : PENALTIES) {
            int value = Conditions.value(body, penalty.condition());
            if (value > 0) {
                bonuses.add(new Bonus(
                        new Target(penalty.roll(), ""), -value * penalty.each(), "status", penalty.condition()));
            }
        }
        return bonuses;
    }

    @Override
    public List<Bonus> counting(List<Bonus> bonuses) {
        return Bonus.strongest(bonuses, bonus -> bonus.type().equals(Bonus.UNTYPED));
    }

    @Override
    public boolean reads(Condition condition) {
        return condition.id().equals(Dying.SUFFOCATING)
                || PENALTIES.stream().anyMatch(penalty -> penalty.condition().equals(condition.id()));
    }

    @Override
    public boolean hasDegrees() {
        return true;
    }

    @Override
    public Treatment treatment() {
        return TREATMENT;
    }

    /** A Medicine check against the affliction's own DC. */
    private static @Nullable Bonus treat(Body patient, Routine.Care care, Target save, int dc) {
        int value = switch (Saves.roll(
                patient, Question.MEDICINE, new Check(Check.Role.HELP, Dice.D20, care.total(), dc, FOUR))) {
            case CRITICAL_SUCCESS -> 4;
            case SUCCESS -> 2;
            case FAILURE -> 0;
            case CRITICAL_FAILURE -> -2;
        };
        return value == 0 ? null : new Bonus(save, value, "circumstance", "treatment");
    }
}
