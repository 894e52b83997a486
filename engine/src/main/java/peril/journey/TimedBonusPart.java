package peril.journey;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Need;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.hazard.AgendaPart;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Item;
import peril.units.Clock;

/** "+4 fort:radiation for 8 hours", as a part of an effect. It takes the name of its cause, and another from that renews it. */
public record TimedBonusPart(Bonus bonus, Span span) implements AgendaPart {
    @Override
    public void play(CreatureStep step) {
        Body body = step.body();
        Answer answer = body.roll("duration", span.dice());
        // A secret cause gives no name, since a player sees their bonuses.
        String name = body.secrecy() == Secrecy.NAMED && !body.cause().equals(Question.IMPROVISED)
                ? Item.nameOf(body.cause())
                : "";
        Course named = new Course.TimedBonus(new Bonus(bonus.target(), bonus.value(), bonus.type(), name));
        List<Bonus> before = body.modifiers().bonuses();
        step.lasting(
                span,
                Math.max(1, span.seconds(answer.total())),
                until -> step.set(step.agenda()
                        .without(entry -> entry.course().equals(named))
                        .plus(new Entry(named, Clock.NEVER, until))));
        step.bonusesChangedFrom(before);
        body.tell(voice -> "Gains " + bonus + voice.aside(" " + Arithmetic.howLong(span, answer)) + ".");
    }

    @Override
    public Stream<Need> needs() {
        return bonus.isEdge()
                ? Stream.of(Need.rule(bonus.type(), game -> game.rolls().hasAdvantage()))
                : Stream.empty();
    }

    @Override
    public String toString() {
        return bonus + " for " + span;
    }
}
