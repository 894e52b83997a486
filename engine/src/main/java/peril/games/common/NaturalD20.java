package peril.games.common;

import java.util.List;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.HouseRule;
import peril.creature.RollRules;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;

/** d20 + total against a DC, where a save's 1 fails and its 20 succeeds. */
public class NaturalD20 implements RollRules {
    public static final HouseRule NATURAL_ROLLS = HouseRule.onOrOff(
            "natural-rolls",
            true,
            "Natural 1 and 20",
            "A 20 on the die always saves, and a 1 always fails. Off, they are ordinary numbers.");

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        Grading grading = role == Check.Role.SAVE && body.rules().has(NATURAL_ROLLS) ? Grading.NATURAL : Grading.PLAIN;
        return new Check(role, Dice.D20, modifier, attempt.dc(), grading.failingBy(attempt.badlyBy()));
    }

    @Override
    public String failsUnrolled(Body body, Stat stat) {
        return stat.equals(Stat.REFLEX) && body.isHelpless() ? Condition.HELPLESS : "";
    }
}
