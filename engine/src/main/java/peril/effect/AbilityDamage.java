package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Harm;
import peril.creature.stats.Ability;
import peril.creature.stats.Track;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;

/** Ability damage or drain. With a star, a failed save turns one point of the damage to drain. */
public record AbilityDamage(Dice dice, Ability ability, boolean star, boolean drain) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        if (Harm.isLeftOut(body, ability)) {
            body.feel();
            return;
        }
        Answer answer = body.roll(ability.damagePurpose(), dice, Question.Amount.DAMAGE);
        Delivery delivery = landing.delivery;
        int landed = Harm.damageAbility(
                body,
                ability,
                delivery.amount(body, answer),
                drain ? Track.Purpose.DRAIN : Track.Purpose.DAMAGE,
                () -> delivery.arithmetic(dice, answer));
        if (star && landed > 0) {
            landing.saveAgainstDrain(ability);
        }
    }

    @Override
    public boolean isDamage() {
        return true;
    }

    @Override
    public Stream<Need> needs() {
        return star || drain
                ? Stream.of(
                        Need.harm(ability),
                        Need.rule(ability.label() + " drain", game -> game.track(ability, Track.Purpose.DRAIN) != null))
                : Stream.of(Need.harm(ability));
    }

    @Override
    public String toString() {
        return dice + " " + ability.label() + (drain ? " drain" : "") + (star ? "*" : "");
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return dice.least() > 0;
    }
}
