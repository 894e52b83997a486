package peril.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.creature.stats.Ability;
import peril.dice.Dice;
import peril.text.English;
import peril.units.Clock;

/** What a book prints in one cell: "1d2 Str and 1d4 Con*", "2d6 fire", "unconscious 1d3 hours". */
public record Effect(List<Part> parts) {
    public static final Effect NOTHING = new Effect(List.of());

    public static Effect damage(Dice dice, @Nullable Ability ability) {
        return new Effect(
                List.of(ability == null ? new Damage(dice, "") : new AbilityDamage(dice, ability, false, false)));
    }

    public boolean isNothing() {
        return parts.isEmpty();
    }

    /** Whether anyone could ever feel it. */
    public boolean canBeFelt() {
        return parts.stream().anyMatch(Part::canBeFelt);
    }

    /** Whether this creature will feel it, whatever the dice show. */
    public boolean isSureToBeFelt(Sheet sheet) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).isSureToBeFelt(sheet)) {
                return true;
            }
        }
        return false;
    }

    public Effect plus(Effect more) {
        return new Effect(Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    /** With a reminder for the GM at its end, unless the text is empty. */
    public Effect reminding(String text) {
        return text.isEmpty() ? this : plus(new Effect(List.of(new Reminder(text))));
    }

    /** With the dice of its hit point damage rolled so many times over. */
    public Effect times(int times) {
        return times == 1
                ? this
                : new Effect(parts.stream()
                        .map(part -> part instanceof Damage damage
                                ? new Damage(damage.dice().times(times), damage.type(), damage.drains())
                                : part)
                        .toList());
    }

    /** As a critical hit deals it: twice the dice of its hit point damage, and what is added to them once. */
    public Effect withDiceDoubled() {
        return new Effect(parts.stream()
                .map(part -> part instanceof Damage damage
                        ? new Damage(damage.dice().withDiceDoubled(), damage.type(), damage.drains())
                        : part)
                .toList());
    }

    /** Whether it heals hit points. */
    public boolean heals() {
        return parts.stream().anyMatch(Effect::isHealing);
    }

    private static boolean isHealing(Part part) {
        return part instanceof Heal heal && heal.ability() == null;
    }

    /** A copy with this much added to its first part that heals hit points. */
    public Effect healingMore(int more) {
        List<Part> next = new ArrayList<>(parts);
        parts.stream()
                .filter(part -> more != 0 && isHealing(part))
                .findFirst()
                .ifPresent(heal -> next.set(
                        parts.indexOf(heal), new Heal(Dice.parse(((Heal) heal).dice() + English.signed(more)), null)));
        return new Effect(List.copyOf(next));
    }

    /** Its conditions alone. */
    public Effect conditions() {
        return new Effect(parts.stream()
                .filter(part -> part instanceof LastingCondition || part instanceof TimedCondition)
                .toList());
    }

    /** The conditions that have no time of their own. */
    public List<Condition> lasting() {
        List<Condition> lasting = List.of();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof LastingCondition held) {
                lasting = lasting.isEmpty() ? new ArrayList<>(2) : lasting;
                lasting.add(held.condition());
            }
        }
        return lasting;
    }

    /** The untimed conditions that last as long as the hazard does, for a creature of this game. */
    public List<Condition> lasting(GameSystem game) {
        List<Condition> lasting = lasting();
        if (!lasting.isEmpty()) {
            lasting.removeIf(condition -> Conditions.runsItsOwnCourse(condition, game));
        }
        return lasting;
    }

    /** The words that Peril does not play, and leaves to the GM. */
    public List<String> reminders() {
        return parts.stream()
                .flatMap(part -> part instanceof Reminder reminder ? Stream.of(reminder.text()) : Stream.empty())
                .toList();
    }

    /** Whether a star in it calls for a second save. */
    public boolean callsForSave() {
        return parts.stream().anyMatch(part -> part instanceof AbilityDamage damage && damage.star());
    }

    /** What a creature must have for this to land. */
    public Stream<Need> needs() {
        return parts.stream().flatMap(Part::needs);
    }

    /** Applies an effect that belongs to no running hazard. Its untimed conditions stay until they are removed. */
    public void landAlone(Body body, Delivery delivery) {
        if (delivery.share() != Delivery.Share.HALF) {
            for (Condition condition : lasting(body.sheet().game())) {
                Conditions.inflict(body, condition, Clock.NEVER);
            }
        }
        land(body, delivery);
    }

    /** Its parts land from left to right; then come the saves that they call for. */
    public void land(Body body, Delivery delivery) {
        Landing landing = new Landing(delivery);
        landParts(body, landing);
        landing.finish(body);
    }

    void landParts(Body body, Landing landing) {
        Delivery delivery = landing.delivery;
        for (int i = 0; i < parts.size() && !body.isDead(); i++) {
            Part part = parts.get(i);
            if (part.isDamage() || delivery.share() != Delivery.Share.HALF) {
                // Half damage may round down to nothing, so it is not sure to be felt.
                if (delivery.share() != Delivery.Share.HALF && part.isSureToBeFelt(body.sheet())) {
                    body.feel();
                }
                part.land(body, landing);
            }
        }
    }

    @Override
    public String toString() {
        return isNothing() ? "nothing" : parts.stream().map(Part::toString).collect(Collectors.joining(" and "));
    }
}
