package peril.creature;

import peril.creature.stats.Status;

/** Changes to vitals, with the status that the creature's game makes of them. */
public final class Statuses {
    private Statuses() {}

    /** Puts new vitals in place. The dead never change. */
    public static void change(Body body, Vitals next) {
        if (!body.isDead()) {
            body.set(body.sheet().game().harm().settled(body, next, body.hp()));
        }
    }

    public static void stabilize(Body body) {
        if (body.vitals().status() == Status.DYING) {
            body.sheet().game().harm().stabilize(body);
        } else {
            body.tell(voice -> "Not dying, so there is nothing to stabilise.");
        }
    }

    /** Someone at 0 hit points comes round. */
    public static void wake(Body body) {
        if (body.modifiers().stop(RecoveryLimits.Limit.NO_HIT_POINTS)) {
            body.tell(voice -> "Cannot regain hit points.");
            return;
        }
        change(body, body.vitals().withHp(body.sheet(), 1));
        body.tell(voice -> "Regains 1 hit point.");
    }

    /** Sets the sheet and vitals that the GM has typed. The dead stay dead. */
    public static void overrule(Body body, Sheet sheet, Vitals next) {
        int hpBefore = body.hp();
        body.set(sheet);
        body.set(body.isDead() ? next : sheet.game().harm().settled(body, next, hpBefore));
    }

    /** Sets the status that the GM has declared. Hit points and tracks change as little as possible to fit it. */
    public static void declare(Body body, Status status) {
        body.set(
                status == Status.DEAD
                        ? body.vitals().with(status)
                        : body.sheet().game().harm().declared(body, status));
    }
}
