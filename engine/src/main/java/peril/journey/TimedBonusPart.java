package peril.journey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Defenses;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.hazard.AgendaPart;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Item;
import peril.hazard.TimedBonus;
import peril.text.Fault;
import peril.text.Refusal;
import peril.units.Clock;

/**
 * "+4 fort:radiation for 8 hours" or "resist poison for 1 hour", as a part of an effect. It takes the name of its cause,
 * and another from that renews it.
 *
 * @param span null if it lasts until a roll spends it
 */
public record TimedBonusPart(Bonus bonus, @Nullable Span span) implements AgendaPart {
    @Override
    public void play(CreatureStep step) {
        Body body = step.body();
        // A secret cause gives no name, since a player sees their bonuses.
        Bonus named = bonus.named(
                body.secrecy() == Secrecy.NAMED && !body.cause().equals(Question.IMPROVISED)
                        ? Item.nameOf(body.cause())
                        : "");
        List<Bonus> before = body.modifiers().bonuses();
        Span lasts = span;
        if (lasts == null) {
            renew(step, named, Clock.NEVER);
            body.tell(voice -> "Gains " + bonus + ".");
            return;
        }
        Answer answer = body.roll("duration", lasts.dice());
        step.lasting(lasts, Math.max(1, lasts.seconds(answer.total())), until -> renew(step, named, until));
        step.bonusesChangedFrom(before);
        body.tell(voice -> "Gains " + bonus + voice.aside(" " + Arithmetic.howLong(lasts, answer)) + ".");
    }

    private static void renew(CreatureStep step, Bonus bonus, long until) {
        step.set(step.agenda()
                .without(entry -> entry.course() instanceof TimedBonus held
                        && held.giver().isEmpty()
                        && held.bonus().asKnown().equals(bonus))
                .plus(new Entry(new TimedBonus(bonus), Clock.NEVER, until)));
    }

    @Override
    public Stream<Need> needs() {
        if (bonus.isResistance()) {
            return Stream.of(this::ifUnfit);
        }
        return bonus.isEdge()
                ? Stream.of(Need.rule(bonus.type(), game -> game.rolls().hasAdvantage()))
                : Stream.empty();
    }

    /** Some games resist by an amount, and others by half. */
    private Optional<Fault> ifUnfit(Sheet sheet, String what) {
        try {
            sheet.game()
                    .harm()
                    .check(new Defenses(Map.of(bonus.target().against(), bonus.value()), Map.of(), Set.of()));
            return Optional.empty();
        } catch (Refusal unfit) {
            return Optional.of(
                    unfit.first().after(sheet.name() + " cannot have the " + bonus + " that " + what + " gives."));
        }
    }

    @Override
    public String toString() {
        return (bonus.isResistance()
                        ? "resist " + bonus.target().against() + (bonus.value() == 0 ? "" : " " + bonus.value())
                        : bonus.toString())
                + (span == null ? "" : " for " + span);
    }
}
