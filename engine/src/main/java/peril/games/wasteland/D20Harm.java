package peril.games.wasteland;

import peril.creature.Body;
import peril.creature.Hit;
import peril.creature.HouseRule;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.dice.Secrecy;
import peril.games.common.NegativeHitPoints;
import peril.units.Durations;

/** Death at -10, massive damage, and the saves of the fallen. */
final class D20Harm extends NegativeHitPoints {
    static final HouseRule MASSIVE_DAMAGE = HouseRule.onOrOff(
            "massive-damage",
            true,
            "Massive damage",
            "One hit for more than current Con calls for a Fortitude save, or the character drops to -1. Off, no hit does.");
    static final Timer DYING = Timer.dying(D20Harm::bleed);
    static final Timer STABLE = Timer.recovery(
            "stable",
            "unconsciousness",
            Durations.HOUR,
            body -> body.vitals().status() == Status.STABLE,
            D20Harm::stir);

    private static final int DEAD_AT = -10;
    private static final int FALLEN_DC = 20;
    private static final int MASSIVE_DC = 15;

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
        String cause = body.cause();
        Secrecy secrecy = body.secrecy();
        body.about(MASSIVE_DAMAGE.id(), Secrecy.NAMED);
        if (!Saves.pass(body, Target.FORT, MASSIVE_DC)) {
            Statuses.change(body, body.vitals().withHp(body.sheet(), -1));
            body.tell(voice -> "Drops to -1.");
        }
        body.about(cause, secrecy);
    }

    /** A dying character's round. */
    private static void bleed(Body body) {
        if (Saves.pass(body, Target.FORT, FALLEN_DC)) {
            body.set(body.vitals().with(Status.STABLE));
        } else {
            loseOne(body);
        }
    }

    /** A stable character's hour. */
    private static void stir(Body body) {
        if (Saves.pass(body, Target.FORT, FALLEN_DC)) {
            body.set(body.vitals().with(Status.DISABLED));
        } else {
            body.tell(voice -> "Stays unconscious.");
        }
    }
}
