package peril.effect;

import java.util.Objects;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Need;
import peril.creature.rules.Conditions;

/** Takes levels off a condition that the game keeps on a track: "remove 1 exhaustion". */
record Easing(Condition condition) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Conditions.ease(
                body, Objects.requireNonNull(body.sheet().game().conditionTrack(condition.id())), condition.value());
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of(Need.rule("levels of " + condition.id(), game -> game.conditionTrack(condition.id()) != null));
    }

    @Override
    public String toString() {
        return "remove " + condition.value() + " " + condition.id();
    }
}
