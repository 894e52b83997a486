package peril.games.common;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.HouseRule;
import peril.creature.RollRules;
import peril.creature.Routine;
import peril.creature.Target;
import peril.creature.Treatment;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.dice.Question;

/** d20 + total against a DC, where a save's 1 fails and its 20 succeeds. A healer adds their ranks on a DC 15 check. */
public class NaturalD20 implements RollRules {
    public static final HouseRule NATURAL_ROLLS = HouseRule.onOrOff(
            "natural-rolls",
            true,
            "Natural 1 and 20",
            "A 20 on the die always saves, and a 1 always fails. Off, they are ordinary numbers.");

    private static final int HEALER_DC = 15;
    private static final Treatment TREATMENT = new Treatment(Stat.TREAT_INJURY, Stat.TREAT_RANKS, NaturalD20::treat);

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        Grading grading = role == Check.Role.SAVE && body.rules().has(NATURAL_ROLLS) ? Grading.NATURAL : Grading.PLAIN;
        return new Check(role, Dice.D20, modifier, attempt.dc(), grading.failingBy(attempt.badlyBy()));
    }

    @Override
    public String failsUnrolled(Body body, Stat stat) {
        return stat.equals(Stat.REFLEX) && body.isHelpless() ? Condition.HELPLESS : "";
    }

    @Override
    public Treatment treatment() {
        return TREATMENT;
    }

    private static @Nullable Bonus treat(Body patient, Routine.Care care, Target save, int dc) {
        Check check = new Check(Check.Role.HELP, Dice.D20, care.skill(), HEALER_DC, Grading.PLAIN);
        return Saves.roll(patient, Question.HEALER, check).passes()
                ? new Bonus(save, care.ranks(), Bonus.UNTYPED, "treatment")
                : null;
    }
}
