package peril.games.fifth;

import java.util.List;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.RollRules;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;

/** d20 + total against a DC, on which 1 and 20 are ordinary numbers. Advantage and disadvantage roll two. */
final class FifthRolls implements RollRules {
    private static final Dice HIGHER = Dice.parse("2d20kh1");
    private static final Dice LOWER = Dice.parse("2d20kl1");

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        Grading grading = attempt.target().equals(DeathSaves.TARGET) ? DeathSaves.GRADING : Grading.PLAIN;
        return new Check(role, dice(bonuses), modifier, attempt.dc(), grading.failingBy(attempt.badlyBy()));
    }

    /** Advantage and disadvantage cancel each other, however many of each there are. */
    private static Dice dice(List<Bonus> bonuses) {
        boolean advantage = false;
        boolean disadvantage = false;
        for (Bonus bonus : bonuses) {
            advantage |= bonus.type().equals(Bonus.ADVANTAGE);
            disadvantage |= bonus.type().equals(Bonus.DISADVANTAGE);
        }
        return advantage == disadvantage ? Dice.D20 : advantage ? HIGHER : LOWER;
    }

    @Override
    public List<Bonus> fromConditions(Body body) {
        return Exhaustion.penalties(body);
    }

    /** The pack marks the paralyzed, petrified, stunned and unconscious as helpless. */
    @Override
    public String failsUnrolled(Body body, Stat stat) {
        boolean needsMovement = stat.equals(FifthEdition.STR_SAVE) || stat.equals(FifthEdition.DEX_SAVE);
        return needsMovement && body.isHelpless() ? body.modifiers().helplessness(body.sheet()) : "";
    }

    @Override
    public boolean hasAdvantage() {
        return true;
    }
}
