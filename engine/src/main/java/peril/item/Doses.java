package peril.item;

import java.util.List;
import java.util.Map;
import peril.creature.Body;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Secrecy;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.journey.RaisedScore;
import peril.text.English;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;

/** Using an item: its effect, what follows later, and the habit that it may form or feed. */
public final class Doses {
    private static final long REMEMBERED = Durations.WEEK;

    /** A dose that still counts toward a habit. */
    public record Recent(String cause) implements Course {
        @Override
        public boolean isListed() {
            return false;
        }
    }

    /** A habit whose conditions a dose is keeping off. */
    public record HeldOff(String cause) implements Course {
        @Override
        public String suppresses() {
            return cause;
        }

        @Override
        public String describe(Due.Phase phase) {
            return "The dose that holds off " + cause.replace('-', ' ') + " wears off";
        }
    }

    /** An item that cannot help them again while this lasts. An order that uses it waits for its end. */
    public record Treated(String cause) implements Course {
        @Override
        public boolean concernsGroup() {
            return true;
        }

        @Override
        public String describe(Due.Phase phase) {
            return English.capital(Item.nameOf(cause)) + " can help again";
        }
    }

    /** What an item does later. */
    public record AfterEffect(Item item) implements Course {
        @Override
        public String cause() {
            return item.id();
        }

        @Override
        public String describe(Due.Phase phase) {
            return "After " + item.name() + ": " + item.rules().get().then();
        }

        @Override
        public void fire(CreatureStep step, Entry entry) {
            step.set(step.agenda().replace(entry, List.of()));
            step.body()
                    .tell(voice -> "The " + item.name() + " "
                            + (item.rules().get().effect().isNothing() ? "takes effect." : "has its after-effect."));
            item.rules().get().then().landAlone(step.body(), Delivery.GRADUAL);
        }
    }

    private Doses() {}

    /** Lands an item's effects, with what its check has {@code earned}. */
    static void take(CreatureStep step, Item item, Item.Rules rules, Effect earned, Delivery delivery) {
        Body body = step.body();
        body.mark(narration -> narration.highlight("used " + item.name()));
        rules.effect().landAlone(body, Delivery.GRADUAL);
        earned.landAlone(body, delivery);
        step.playDeferred();
        if (!rules.then().isNothing()) {
            body.about(item.id(), Secrecy.NAMED);
            Answer delay = body.roll("delay", rules.after().dice());
            long due = step.now() + Math.max(1, rules.after().seconds(delay.total()));
            step.set(step.agenda().plus(new Entry(new AfterEffect(item), due, Clock.NEVER)));
            if (!rules.after().dice().isFixed()) {
                body.aside(voice -> "It takes " + Arithmetic.of(rules.after(), delay) + ".");
            }
        }
        Item.Addiction addiction = rules.addiction();
        if (addiction != null && !body.isDead()) {
            Recent dose = new Recent(item.id());
            long earlier = step.agenda().entries().stream()
                    .filter(entry -> entry.course().equals(dose))
                    .count();
            if (step.agenda().find(addiction.hazard().id()) == null) {
                risk(step, item, addiction, earlier);
            } else if (addiction.holdsOff() > 0) {
                holdOff(step, addiction.hazard().id(), step.now() + addiction.holdsOff());
            }
            step.set(step.agenda().plus(new Entry(dose, Clock.NEVER, step.now() + REMEMBERED)));
        }
    }

    /** Exposes them to the item's habit. The item's own bonuses and raised scores do not help that save. */
    private static void risk(CreatureStep step, Item item, Item.Addiction addiction, long earlierDoses) {
        long harder = Math.min(UserText.LARGEST, earlierDoses * addiction.dcRises());
        Exposure exposure =
                addiction.hazard().in(step.body().sheet().game()).with(Map.of(Hazard.HARDER, Long.toString(harder)));
        Body body = step.body();
        Agenda sober = step.agenda()
                .without(entry -> entry.course() instanceof RaisedScore raised
                        && raised.cause().equals(item.id()));
        body.savingAs(
                body.sheet().raisedBy(RaisedScore.on(sober)),
                body.modifiers().bonuses().stream()
                        .filter(bonus -> !bonus.name().equals(item.name()))
                        .toList(),
                () -> Exposures.exposeIfAble(step, exposure));
    }

    private static void holdOff(CreatureStep step, String habit, long until) {
        HeldOff heldOff = new HeldOff(habit);
        step.set(step.agenda()
                .without(entry -> entry.course().equals(heldOff))
                .map(entry -> entry.runs(habit) ? entry.dueAt(Math.max(entry.due(), until)) : entry)
                .plus(new Entry(heldOff, Clock.NEVER, until)));
        step.body()
                .aside(voice ->
                        "It holds off " + habit.replace('-', ' ') + " for " + Durations.say(until - step.now()) + ".");
    }
}
