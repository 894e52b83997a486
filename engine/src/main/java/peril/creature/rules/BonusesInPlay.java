package peril.creature.rules;

import java.util.List;
import java.util.ListIterator;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;

/** Makes plain numbers of the bonuses that bear on a roll: rolls those that are dice, and spends those that count once. */
final class BonusesInPlay {
    private BonusesInPlay() {}

    /** For a roll that is being made. */
    static void resolve(Body body, List<Bonus> held) {
        for (ListIterator<Bonus> each = held.listIterator(); each.hasNext(); ) {
            Bonus bonus = each.next();
            if (bonus.isPlain()) {
                continue;
            }
            if (isOff(body, bonus)) {
                each.remove();
            } else if (bonus.terms().use() == BonusTerms.Use.SPENT) {
                forget(body, bonus);
                each.remove();
            } else {
                each.set(rolled(body, bonus));
                spend(body, bonus);
            }
        }
    }

    /** Removes the bonuses that are rolled, spent or switched off, for a sum that is only shown or compared. */
    static void keepCertain(Body body, List<Bonus> held) {
        held.removeIf(bonus -> !bonus.isPlain()
                && (bonus.terms().dice() != null || bonus.terms().use() == BonusTerms.Use.SPENT || isOff(body, bonus)));
    }

    private static boolean isOff(Body body, Bonus bonus) {
        return bonus.terms().whileUp() && !body.modifiers().isUpAndAble(body.sheet(), body.vitals());
    }

    private static Bonus rolled(Body body, Bonus bonus) {
        Dice dice = bonus.terms().dice();
        if (dice == null) {
            return bonus;
        }
        int shown = body.roll((bonus.name().isEmpty() ? "bonus" : bonus.name()) + " die", dice, Question.Amount.BONUS)
                .total();
        String name = (bonus.name().isEmpty() ? "" : bonus.name() + " ") + "(" + dice + ")";
        return new Bonus(bonus.target(), bonus.terms().lowers() ? -shown : shown, bonus.type(), name);
    }

    private static void spend(Body body, Bonus bonus) {
        if (bonus.terms().use() == BonusTerms.Use.ONCE) {
            body.spend(bonus, body.secrecy() == Secrecy.HIDDEN);
        }
    }

    private static void forget(Body body, Bonus bonus) {
        if (body.secrecy() != Secrecy.HIDDEN) {
            body.spend(bonus, false);
        }
    }
}
