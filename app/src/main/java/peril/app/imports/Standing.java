package peril.app.imports;

import java.util.Optional;
import java.util.OptionalInt;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.play.Play;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** Keeps an imported sheet from knocking someone down or waking them, as the same wounds could under a new maximum. */
final class Standing {
    private Standing() {}

    /**
     * The hit points that they must be given along with the line; empty if their wounds can stay as they are.
     *
     * @throws Refusal if they would fall or rise whatever their hit points
     */
    static OptionalInt heldHp(Creature before, String line, World world) {
        if (before.vitals().equals(Vitals.WHOLE)) {
            return OptionalInt.empty();
        }
        int was = hp(before);
        Creature after = played(before, line, world);
        if (was > 0 ? hp(after) > 0 && isSame(before, after) : hp(after) == was && isSame(before, after)) {
            return OptionalInt.empty();
        }
        int held = Math.min(was, 1);
        after = played(before, line + " --current-hp " + held, world);
        if (!isSame(before, after)) {
            throw new Refusal(
                    before.name() + " is " + say(before)
                            + ", and with the harm that they have, these figures would leave them " + say(after)
                            + ".",
                    "Heal them first, or change their sheet yourself.");
        }
        return OptionalInt.of(held);
    }

    /** Says where the same wounds leave them under a new maximum; empty if they are unhurt, or it has not moved. */
    static Optional<String> movedHp(Vitals vitals, Sheet before, Sheet after) {
        return vitals.hp(before) == vitals.maxHp(before) || vitals.hp(before) == vitals.hp(after)
                ? Optional.empty()
                : Optional.of("Keeps their wounds, and so goes from " + vitals.hp(before) + " of "
                        + vitals.maxHp(before) + " to " + vitals.hp(after) + " of " + vitals.maxHp(after) + ".");
    }

    private static Creature played(Creature creature, String line, World world) {
        Play play = new Play(world, new SeededDice(0), null);
        play.run(Recruit.command(line, world));
        return play.world().creature(creature.name());
    }

    private static int hp(Creature creature) {
        return creature.vitals().hp(creature.sheet());
    }

    private static boolean isHelpless(Creature creature) {
        Sheet sheet = creature.sheet();
        return sheet.game().isHelpless(sheet, creature.vitals());
    }

    private static boolean isSame(Creature before, Creature after) {
        return before.vitals().status() == after.vitals().status() && isHelpless(before) == isHelpless(after);
    }

    private static String say(Creature creature) {
        return isHelpless(creature) && !creature.vitals().isDead()
                ? "helpless"
                : UserText.word(creature.vitals().status());
    }
}
