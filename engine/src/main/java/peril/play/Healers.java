package peril.play;

import java.util.OptionalInt;
import java.util.function.BiFunction;
import peril.creature.Modifiers;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.rules.Saves;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.text.English;

/** Care given by someone in the party is as good as they are now, and stops when they are out of action. */
final class Healers {
    /** A constant, because the sampler recognizes the view by its identity. */
    private static final BiFunction<Creature, Scene, OptionalInt> SHIFT = Healers::shift;

    private Healers() {}

    static void review(PlayState state) {
        for (int i = state.index.patients.nextSetBit(0); i >= 0; i = state.index.patients.nextSetBit(i + 1)) {
            Sheet patient = state.roster.sheet(i);
            Routine.Care care = patient.routine().care();
            if (care == null) {
                continue;
            }
            OptionalInt shift = shiftOf(state, care.healer());
            if (shift.isEmpty()) {
                state.set(i, patient.withCare(null));
                state.narrator.aside(state.now(), patient, care.healer() + " can no longer treat them.");
            } else if (shift.getAsInt() != care.shift()) {
                Routine.Care next = care.shifted(shift.getAsInt());
                state.set(i, patient.withCare(next));
                state.narrator.aside(
                        state.now(),
                        patient,
                        care.healer() + " now treats them at " + English.signed(next.total()) + ".");
            }
        }
    }

    static boolean hasHealerInParty(Creature patient) {
        Routine.Care care = patient.sheet().routine().care();
        return care != null && !care.healer().isEmpty() && !patient.vitals().isDead();
    }

    private static OptionalInt shiftOf(PlayState state, String name) {
        for (int i = 0; i < state.size(); i++) {
            if (state.roster.sheet(i).name().equals(name)) {
                return state.roster.view(i, SHIFT, state.setting());
            }
        }
        return OptionalInt.empty();
    }

    /** Empty if they are out of action. */
    private static OptionalInt shift(Creature healer, Scene scene) {
        Modifiers modifiers = scene.modifiers(healer);
        return modifiers.isOutOfAction(healer.sheet(), healer.vitals())
                ? OptionalInt.empty()
                : OptionalInt.of(Saves.healersShift(healer.sheet(), healer.vitals(), modifiers));
    }
}
