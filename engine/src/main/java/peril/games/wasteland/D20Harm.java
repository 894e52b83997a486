package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.Hit;
import peril.creature.HouseRule;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Target;
import peril.creature.Vitals;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.games.common.NegativeHitPoints;

/** Death at -10, massive damage, and the saves of the fallen. */
final class D20Harm extends NegativeHitPoints {
    static final HouseRule MASSIVE_DAMAGE = HouseRule.onOrOff(
            "massive-damage",
            true,
            "Massive damage",
            "One hit for more than current Con calls for a Fortitude save, or the character drops to -1. Off, no hit does.");
    private static final int DEAD_AT = -10;
    private static final int FALLEN_DC = 20;

    D20Harm() {
        super(WastelandGame.ABILITIES);
    }

    @Override
    protected int deadAt(Sheet sheet, Vitals vitals) {
        return DEAD_AT;
    }

    /** The save that one great hit calls for. */
    @Override
    public void afterHit(Body body, Hit hit) {
        if (!hit.isSudden()
                || body.vitals().status() != Status.UP
                || hit.largestPart() <= body.score(Ability.CON)
                || !body.rules().has(MASSIVE_DAMAGE)) {
            return;
        }
        saveAgainstMassiveDamage(body, () -> {
            Statuses.change(body, body.vitals().withHp(body.sheet(), -1));
            body.tell(voice -> "Drops to -1.");
        });
    }

    @Override
    protected boolean stabilizes(Body body) {
        return Saves.pass(body, Target.FORT, FALLEN_DC);
    }

    @Override
    protected boolean wakes(Body body) {
        return stabilizes(body);
    }
}
