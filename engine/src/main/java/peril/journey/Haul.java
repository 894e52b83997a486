package peril.journey;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.effect.Effect;
import peril.hazard.AgendaPart;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Item;
import peril.units.Clock;

/**
 * What a creature has just gained for its group's stores, or with a negative amount lost from them. A step cannot reach
 * the stores, so it leaves this on the agenda, where play takes it off at once. Odds that follow one creature alone let it
 * run out in the same instant.
 *
 * @param untilDawn whether what the next meal leaves of it is lost
 */
public record Haul(String thing, int amount, boolean untilDawn) implements Course {
    /** "gain 1d6+2 food" or "lose 1d4 water", as a part of an effect. */
    public record Rolled(Dice dice, String thing, boolean loses, boolean untilDawn) implements AgendaPart {
        @Override
        public void play(CreatureStep step) {
            Answer answer = step.body().roll(loses ? "loss" : "gain", dice);
            int amount = Math.max(0, answer.total());
            step.body()
                    .tell(voice -> (loses ? "Loses " : "Gains ") + amount + " " + Item.nameOf(thing)
                            + Arithmetic.of(dice, answer) + (untilDawn ? ", until dawn." : "."));
            new Haul(thing, loses ? -amount : amount, untilDawn).report(step);
        }

        @Override
        public String toString() {
            return (loses ? "lose " : "gain ") + dice + " " + thing + (untilDawn ? " until dawn" : "");
        }
    }

    /** The things that an effect may gain or lose. */
    public static Set<String> thingsIn(Effect effect) {
        return effect.parts().stream()
                .flatMap(part -> part instanceof Rolled rolled ? Stream.of(rolled.thing) : Stream.empty())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Leaves it for the group. */
    public void report(CreatureStep step) {
        if (amount != 0) {
            step.set(step.agenda().plus(new Entry(this, Clock.NEVER, step.now())));
        }
    }

    @Override
    public String cause() {
        return "stores";
    }

    @Override
    public boolean isListed() {
        return false;
    }

    @Override
    public boolean concernsGroup() {
        return true;
    }
}
