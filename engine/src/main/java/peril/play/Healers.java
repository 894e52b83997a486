package peril.play;

import java.util.function.BiFunction;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Scene;

/** Care given by someone in the party stops when they are out of action. */
final class Healers {
    /** A constant, because the sampler recognizes the view by its identity. */
    private static final BiFunction<Creature, Scene, Boolean> IS_ABLE = Healers::isAble;

    private Healers() {}

    static void dismiss(PlayState state) {
        for (int i = state.index.patients.nextSetBit(0); i >= 0; i = state.index.patients.nextSetBit(i + 1)) {
            Routine.Care care = state.roster.sheet(i).routine().care();
            if (care != null && !canHeal(state, care.healer())) {
                Sheet patient = state.roster.sheet(i);
                state.set(i, patient.withRoutine(patient.routine().withCare(null)));
                state.narrator.aside(state.now(), patient, care.healer() + " can no longer treat them.");
            }
        }
    }

    static boolean hasHealerInParty(Creature patient) {
        Routine.Care care = patient.sheet().routine().care();
        return care != null && !care.healer().isEmpty() && !patient.vitals().isDead();
    }

    private static boolean canHeal(PlayState state, String name) {
        for (int i = 0; i < state.size(); i++) {
            if (state.roster.sheet(i).name().equals(name)) {
                return state.roster.view(i, IS_ABLE, state.setting());
            }
        }
        return false;
    }

    private static boolean isAble(Creature healer, Scene scene) {
        return !scene.modifiers(healer).isOutOfAction(healer.sheet(), healer.vitals());
    }
}
