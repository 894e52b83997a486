package peril.app.views;

import peril.creature.HitDice;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Someone's called rest and Hit Dice. None of it is secret.
 *
 * @param resting "short rest until 09:00"; empty if they are in none
 * @param mostDice 0 in a game that has no Hit Dice, and for the dead
 */
public record RestView(String resting, int diceLeft, int mostDice, int sides) {
    public static RestView of(Creature creature, long now) {
        Sheet sheet = creature.sheet();
        Entry called = Rests.called(creature.agenda());
        String resting = called != null && called.course() instanceof Resting own
                ? own.rest().name() + " until "
                        + (called.due() - now < Durations.DAY ? Clock.time(called.due()) : Clock.say(called.due()))
                : "";
        HitDice dice = sheet.game().rests().hitDice();
        return dice == null || creature.vitals().isDead()
                ? new RestView(resting, 0, 0, 0)
                : new RestView(resting, dice.left(sheet, creature.vitals()), dice.most(sheet), dice.sides(sheet));
    }

    public boolean hasDice() {
        return mostDice > 0;
    }

    /** "2 of 3 d10". */
    public String dice() {
        return diceLeft + " of " + mostDice + " d" + sides;
    }

    /** Whether a line among others should give the dice: some are spent, or may be about to be. */
    public boolean showsDice() {
        return hasDice() && (diceLeft < mostDice || !resting.isEmpty());
    }
}
