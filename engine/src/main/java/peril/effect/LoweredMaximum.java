package peril.effect;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.creature.rules.Maximum;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;

/** "1d10 max hp"; or with no dice "max hp by the damage", which is all that the same blow has dealt. */
public record LoweredMaximum(@Nullable Dice dice) implements Part {
    static final String BY_THE_DAMAGE = "max hp by the damage";

    @Override
    public void land(Body body, Landing landing) {
        Dice rolled = dice;
        if (rolled == null) {
            landing.drainAll();
            return;
        }
        Answer answer = body.roll("hit point maximum", rolled, Question.Amount.DAMAGE);
        Maximum.lower(body, Math.max(0, answer.total()), () -> Arithmetic.of(rolled, answer));
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of(Maximum.NEED);
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return dice != null && dice.least() > 0;
    }

    @Override
    public String toString() {
        return dice == null ? BY_THE_DAMAGE : dice + " max hp";
    }
}
