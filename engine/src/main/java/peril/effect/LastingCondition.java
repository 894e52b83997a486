package peril.effect;

import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.dice.Dice;
import peril.units.Clock;

/**
 * A condition with no time. It lasts as long as the hazard that brings it, or else until removed; but one that the game
 * keeps on a track, and persistent damage, run their own course.
 */
public record LastingCondition(Condition condition) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Dice damage = condition.damage();
        if (damage != null && landing.delivery.share() == Delivery.Share.DOUBLE) {
            Conditions.inflict(
                    body, Condition.persistent(Dice.parse("(" + damage + ")*2"), condition.damageType()), Clock.NEVER);
        } else if (Conditions.runsItsOwnCourse(condition, body.sheet().game())) {
            Conditions.inflict(body, condition, Clock.NEVER);
        } else {
            body.keep(condition.id());
        }
    }

    @Override
    public Stream<Need> needs() {
        if (condition.damage() != null) {
            return Stream.of(Need.rule("persistent damage", game -> game.harm().hasPersistentDamage()));
        }
        return adds()
                ? Stream.of(
                        Need.rule("levels of " + condition.id(), game -> game.conditionTrack(condition.id()) != null))
                : Stream.empty();
    }

    private boolean adds() {
        return condition.value() > 0 && condition.inAnyGame(row -> row.value() == Condition.Value.ADDS);
    }

    @Override
    public String toString() {
        return adds() ? condition.value() + " " + condition.id() : condition.toString();
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return !sheet.defenses().isImmune(condition.id());
    }
}
