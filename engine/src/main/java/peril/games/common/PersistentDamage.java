package peril.games.common;

import java.util.List;
import java.util.function.Predicate;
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

/** Damage that comes each round until it is ended. Several types land together, as one hit. */
public final class PersistentDamage {
    private PersistentDamage() {}

    /** {@code ends} says whether it stops by itself, and is asked of each type after its damage. */
    public static Timer timer(Predicate<Body> ends) {
        return Timer.damage("persistent-damage", PersistentDamage::isRunning, body -> round(body, ends));
    }

    public static boolean isRunning(Body body) {
        for (Condition condition : body.modifiers().conditions()) {
            if (condition.damage() != null) {
                return true;
            }
        }
        return false;
    }

    private static void round(Body body, Predicate<Body> ends) {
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
            if (condition.damage() != null && !body.isDead() && ends.test(body)) {
                body.lift(condition.id());
            }
        }
    }
}
