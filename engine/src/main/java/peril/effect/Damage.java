package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Harm;
import peril.creature.stats.DamageTypes;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;

/** Hit point damage. {@code type} is a word such as "fire", or empty. */
public record Damage(Dice dice, String type) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Answer answer = body.roll("damage", dice, Question.Amount.DAMAGE);
        Delivery delivery = landing.delivery;
        Harm.damage(body, delivery.amount(body, answer), type, landing.hit, () -> delivery.arithmetic(dice, answer));
    }

    @Override
    public boolean isDamage() {
        return true;
    }

    @Override
    public Stream<Need> needs() {
        return type.equals(DamageTypes.NONLETHAL)
                ? Stream.of(Need.rule("nonlethal damage", game -> game.nonlethal() != null))
                : Stream.empty();
    }

    @Override
    public String toString() {
        return type.isEmpty() ? dice.toString() : dice + " " + type;
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return sheet.defenses().against(Math.max(0, dice.least()), type) > 0;
    }
}
