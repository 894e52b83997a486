package peril.games.pathfinder;

import java.util.List;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Hit;
import peril.creature.Timer;
import peril.creature.rules.Arithmetic;
import peril.creature.rules.Harm;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;

/** After each round the damage, and then a flat check to end it. Several types land together, and raise dying only once. */
final class PersistentDamage {
    static final Timer TIMER = Timer.damage("persistent-damage", PersistentDamage::isRunning, PersistentDamage::round);

    private static final int DC = 15;

    private PersistentDamage() {}

    private static boolean isRunning(Body body) {
        for (Condition condition : body.modifiers().conditions()) {
            if (condition.damage() != null) {
                return true;
            }
        }
        return false;
    }

    private static void round(Body body) {
        Hit hit = new Hit(false, false);
        List<Condition> conditions = body.modifiers().conditions();
        for (Condition condition : conditions) {
            Dice dice = condition.damage();
            if (dice == null || body.isDead()) {
                continue;
            }
            body.about(condition.id(), Secrecy.NAMED);
            Answer answer = body.roll("damage", dice, Question.Amount.DAMAGE);
            Harm.damage(
                    body, Math.max(0, answer.total()), condition.damageType(), hit, () -> Arithmetic.of(dice, answer));
        }
        for (Condition condition : conditions) {
            body.about(condition.id(), Secrecy.NAMED);
            if (condition.damage() != null
                    && !body.isDead()
                    && Degrees.flat(body, "flat", DC).passes()) {
                body.lift(condition.id());
            }
        }
    }
}
