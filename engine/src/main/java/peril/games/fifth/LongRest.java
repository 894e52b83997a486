package peril.games.fifth;

import peril.creature.Body;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.games.common.NightsRest;

/** A night removes a level of exhaustion that is not held, then restores all hit points and ends temporary ones. */
final class LongRest {
    static final Timer DAWN = Timer.dawn(LongRest::isNeeded, LongRest::dawn);

    private LongRest() {}

    private static boolean isNeeded(Body body) {
        Vitals vitals = body.vitals();
        return vitals.wounds() > 0 || vitals.temporaryHp() > 0 || vitals.get(FifthEdition.EXHAUSTION) > 0;
    }

    private static void dawn(Body body) {
        if (!NightsRest.begin(body, body.hp() == 0 ? "no rest at 0 hit points" : "")) {
            return;
        }
        Conditions.ease(body, FifthEdition.EXHAUSTION, 1);
        NightsRest.healInFull(body, body.vitals().wounds());
        if (body.vitals().temporaryHp() > 0) {
            body.set(body.vitals().withTemporaryHp(0));
            body.tell(voice -> "Temporary hit points end.");
        }
    }
}
