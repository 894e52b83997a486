package peril.effect;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.dice.Dice;

/** "heal 2d6+2", or with an ability "heal 1d4 Con". */
public record Heal(Dice dice, @Nullable Ability ability) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        Healing.heal(body, dice, ability);
    }

    @Override
    public Stream<Need> needs() {
        return ability == null ? Stream.empty() : Stream.of(Need.harm(ability));
    }

    @Override
    public String toString() {
        return "heal " + dice + (ability == null ? "" : " " + ability.label());
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return false;
    }
}
