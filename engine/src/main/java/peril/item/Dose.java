package peril.item;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.FirstAid;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.creature.rules.Checks;
import peril.creature.rules.Saves;
import peril.dice.Grade;
import peril.dice.Secrecy;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Item;
import peril.hazard.TimedBonus;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/**
 * One use of an item, as a command calls for it.
 *
 * @param rules the item's own, with the command's changes
 * @param by the id of whoever gives it; if empty the user does, or for a check the most skilled of their group
 */
public record Dose(Item item, Item.Rules rules, String by) {
    /** Whether it takes someone who is able: to make its check, or because they are named. */
    public boolean needsGiver() {
        return rules.check() != null || !by.isEmpty();
    }

    /** Whether it must be played for all its users or for none, because they share a giver or a dose. */
    public boolean isJoint() {
        return needsGiver() || rules.serves() > 1;
    }

    /** Whether it may turn out not to be used on someone who is alive. */
    public boolean mayGoUnused() {
        return needsGiver() || rules.again() != 0;
    }

    /** Whether this one is able to give it. */
    public boolean canBeGivenBy(Body giver) {
        Item.SkillCheck check = rules.check();
        return giver.modifiers().isUpAndAble(giver.sheet(), giver.vitals())
                && giver.sheet().protection(FirstAid.ANIMAL).isEmpty()
                && (check == null
                        || giver.sheet().lacks(item.id(), check.needs()).isEmpty());
    }

    /** How good this one is at its check. */
    public int skillOf(Body giver) {
        Item.SkillCheck check = rules.check();
        return check == null
                ? 0
                : Saves.modifier(giver, check.skill().stat(giver.sheet().game()));
    }

    /** Whether they have had this item too recently for it to help again. */
    public static boolean isTooSoon(String item, Agenda patient) {
        return treated(item, patient) != null;
    }

    private static @Nullable Entry treated(String item, Agenda patient) {
        Course treated = new Doses.Treated(item);
        return patient.concernsGroup()
                ? patient.entries().stream()
                        .filter(entry -> entry.course().equals(treated))
                        .findFirst()
                        .orElse(null)
                : null;
    }

    /** Why it is not used on this patient now; null if it is. What has not shown yet is taken not to be there. */
    public Narration.@Nullable Sentence obstacle(Agenda patient, long now) {
        Entry treated = treated(item.id(), patient);
        if (treated != null) {
            return voice -> English.capital(item.name()) + " cannot help again "
                    + (rules.again() == Item.NEXT_SAVE
                            ? "until their next save"
                            : "for " + Durations.say(Math.max(1, treated.until() - now)))
                    + ", so nothing happens.";
        }
        Item.SkillCheck check = rules.check();
        return check == null || check.against().isEmpty() || treats(patient) != null
                ? null
                : voice -> "There is no " + check.against().replace('-', ' ') + " to treat, so nothing happens.";
    }

    public Narration.Sentence nobodyIsAble() {
        return voice -> (by.isEmpty() ? "Nobody is" : "Whoever was to give it is not") + " able to use " + item.name()
                + ", so nothing happens.";
    }

    /** The entry of the oldest hazard that it is against, and that has a save. */
    private @Nullable Entry treats(Agenda patient) {
        Item.SkillCheck check = rules.check();
        for (Entry entry : patient.entries()) {
            Course.Running running = entry.running();
            if (check != null
                    && running != null
                    && running.is(check.against())
                    && running.secrecy() != Secrecy.HIDDEN
                    && running.mechanism().save() != null) {
                return entry;
            }
        }
        return null;
    }

    /** Plays the whole dose, for someone who gives it to themselves. */
    public void take(CreatureStep step) {
        Body body = step.body();
        body.about(item.id(), Secrecy.NAMED);
        Narration.Sentence obstacle =
                needsGiver() && !canBeGivenBy(body) ? nobodyIsAble() : obstacle(step.agenda(), step.now());
        if (obstacle != null) {
            body.tell(obstacle);
            return;
        }
        body.tell(voice -> "Uses " + item.name() + ".");
        land(step, roll(body, step.agenda()));
    }

    /** Plays the giver's part of a dose for someone else, which is the check if it has one. */
    public Grade give(Body giver, Creature patient) {
        giver.about(item.id(), Secrecy.NAMED);
        giver.tell(voice -> "Uses " + item.name() + " on " + patient.name() + ".");
        return roll(giver, patient.agenda());
    }

    /** Plays the patient's part of a dose that someone else gives. */
    public void receive(CreatureStep step, Sheet giver, Grade grade) {
        step.body().about(item.id(), Secrecy.NAMED);
        step.body().healedBy(giver);
        step.body().tell(voice -> "Has " + item.name() + " from " + giver.name() + ".");
        land(step, grade);
    }

    private Grade roll(Body giver, Agenda patient) {
        Item.SkillCheck check = rules.check();
        if (check == null) {
            return Grade.SUCCESS;
        }
        Integer dc = check.dc();
        return Checks.roll(
                giver,
                check.skill().stat(giver.sheet().game()),
                dc != null ? dc : dcOf(Objects.requireNonNull(treats(patient))));
    }

    private static int dcOf(Entry hazard) {
        return Objects.requireNonNull(
                        ((Course.Running) hazard.course()).mechanism().save())
                .dc();
    }

    private void land(CreatureStep step, Grade grade) {
        Item.SkillCheck check = rules.check();
        Entry hazard = treats(step.agenda());
        long nextSave = hazard == null ? Clock.NEVER : Math.min(hazard.due(), hazard.until());
        Doses.take(
                step,
                item,
                rules,
                check == null ? Effect.NOTHING : check.effects().on(grade),
                Delivery.GRADUAL.after(grade));
        long again = rules.again() == Item.NEXT_SAVE ? nextSave : step.now() + rules.again();
        if (rules.again() != 0 && again != Clock.NEVER) {
            step.set(step.agenda().plus(new Entry(new Doses.Treated(item.id()), Clock.NEVER, again)));
        }
        // End the bonus at this hazard's next save. Otherwise, if the hazard ended first, it would help against
        // another.
        if (nextSave != Clock.NEVER) {
            step.set(step.agenda().map(entry -> isOwnBonus(entry) ? entry.endingAt(nextSave, null) : entry));
        }
    }

    private boolean isOwnBonus(Entry entry) {
        return entry.until() == Clock.NEVER
                && entry.course() instanceof TimedBonus held
                && held.bonus().name().equals(item.name());
    }
}
