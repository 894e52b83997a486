package peril.effect;

import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.creature.rules.Conditions;
import peril.dice.Answer;
import peril.dice.NamedTurn;
import peril.dice.Span;
import peril.text.English;
import peril.text.Fault;

/** A condition for a time, which may be rolled. */
public record TimedCondition(Condition condition, Span span) implements Part {
    @Override
    public void land(Body body, Landing landing) {
        land(body);
    }

    public void land(Body body) {
        Answer answer = body.roll("duration", span.dice());
        if (span.seconds(answer.total()) > 0) {
            Conditions.inflict(body, condition, span, answer);
        } else {
            body.aside(voice -> English.capital(condition.say()) + " for " + Arithmetic.of(span, answer) + ".");
        }
    }

    @Override
    public Stream<Need> needs() {
        return Stream.of((sheet, what) -> sheet.game().harm().canBeTimed(condition.in(sheet.game()))
                ? Optional.empty()
                : Optional.of(Fault.of(
                        English.capital(condition.id()) + " runs its own course for " + sheet.name() + ", so " + what
                                + " cannot give it a time.",
                        "Leave the time out.")));
    }

    @Override
    public String toString() {
        NamedTurn turn = span.turn();
        if (turn != null) {
            return condition.untilDamaged()
                    ? condition.id() + " " + turn.typed() + " or until damaged"
                    : condition + " " + turn.typed();
        }
        return condition.untilDamaged()
                ? condition.id() + " " + span + " or until damaged"
                : condition + (condition.value() > 0 ? " for " : " ") + span;
    }

    @Override
    public boolean isSureToBeFelt(Sheet sheet) {
        return span.dice().least() > 0 && !sheet.defenses().isImmune(condition.id());
    }
}
