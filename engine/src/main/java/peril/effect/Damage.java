package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Harm;
import peril.creature.rules.Maximum;
import peril.creature.stats.DamageTypes;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;

/** Hit point damage. {@code type} is a word such as "fire", or empty. If it {@code drains}, the maximum falls by what is taken. */
public record Damage(Dice dice, String type, boolean drains) implements Part {
    public Damage(Dice dice, String type) {
        this(dice, type, false);
    }

    @Override
    public void land(Body body, Landing landing) {
        Answer answer = body.roll("damage", dice, Question.Amount.DAMAGE);
        Delivery delivery = landing.delivery;
        long before = landing.hit.taken();
        Harm.damage(body, delivery.amount(body, answer), type, landing.hit, () -> delivery.arithmetic(dice, answer));
        if (drains && delivery.share() != Delivery.Share.HALF) {
            landing.drain(landing.hit.taken() - before);
        }
    }

    @Override
    public boolean isDamage() {
        return true;
    }

    @Override
    public Stream<Need> needs() {
        return type.equals(DamageTypes.NONLETHAL)
                ? Stream.of(Need.rule("nonlethal damage", game -> game.nonlethal() != null))
                : drains ? Stream.of(Maximum.NEED) : Stream.empty();
    }

    @Override
    public String toString() {
        return type.isEmpty() ? dice.toString() : dice + " " + type + (drains ? " drain" : "");
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return sheet.defenses().against(Math.max(0, dice.least()), type) > 0;
    }
}
