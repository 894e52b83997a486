package peril.hazard;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.Bonus;
import peril.creature.ConditionChanges;
import peril.creature.Modifiers;
import peril.creature.Sheet;

/**
 * A bonus that will run out, be spent, or come and go with whoever gives it.
 *
 * @param giver the id of the one whose aura it is; empty if it is nobody's
 * @param dormant whether the giver cannot give it at present. The group keeps this up to date, so a step need not
 *     look at the giver.
 */
public record TimedBonus(Bonus bonus, String giver, boolean dormant) implements Course {
    public TimedBonus(Bonus bonus) {
        this(bonus, "", false);
    }

    /**
     * The entry as its player believes it to be. If a secret roll used up its bonus, they think that they still
     * have it.
     */
    public static Entry asKnown(Entry entry) {
        return entry.course() instanceof TimedBonus held
                ? entry.with(new TimedBonus(held.bonus.asKnown(), held.giver, held.dormant))
                : entry;
    }

    /** Takes a bonus that a roll has used up out of these entries. */
    static void spend(List<Entry> entries, ConditionChanges.Spent spent) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.course() instanceof TimedBonus held && !held.dormant && held.bonus.equals(spent.bonus())) {
                Bonus left = spent.left();
                if (left == null) {
                    entries.remove(i);
                } else {
                    entries.set(i, entry.with(new TimedBonus(left, held.giver, false)));
                }
                return;
            }
        }
    }

    @Override
    public String cause() {
        return "bonus";
    }

    @Override
    public Modifiers modifiers(Sheet sheet, double reach) {
        return dormant ? Modifiers.NONE : Modifiers.of(bonus);
    }

    @Override
    public boolean concernsGroup() {
        return !giver.isEmpty() && !bonus.terms().whileUp();
    }

    @Override
    public boolean isListed() {
        return !bonus.isSpent();
    }

    @Override
    public void runOut(CreatureStep step) {
        step.body().tell(voice -> "The " + bonus + " runs out.");
        if (!dormant) {
            step.bonusesChangedFrom(Stream.concat(step.body().modifiers().bonuses().stream(), Stream.of(bonus))
                    .toList());
        }
    }
}
