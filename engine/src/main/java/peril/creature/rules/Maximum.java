package peril.creature.rules;

import java.util.Objects;
import java.util.function.Supplier;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.stats.Track;

/** The hit point maximum going down and coming back. It only caps current hit points. */
public final class Maximum {
    public static final Need NEED = Need.rule("lowering the hit point maximum", game -> game.loweredMaximum() != null);

    private Maximum() {}

    /** What has come off it; 0 in a game that never lowers it. */
    public static int lost(Body body) {
        Track track = body.sheet().game().loweredMaximum();
        return track == null ? 0 : body.vitals().get(track);
    }

    /** The vitals with so much off the maximum in all, and the same hit points unless they are over it. */
    public static Vitals withLost(Sheet sheet, Vitals vitals, int lost) {
        return vitals.with(Objects.requireNonNull(sheet.game().loweredMaximum()), lost)
                .withHp(sheet, vitals.hp(sheet));
    }

    public static void lower(Body body, int amount, Supplier<String> arithmetic) {
        if (amount > 0) {
            body.feel();
        }
        Statuses.change(body, withLost(body.sheet(), body.vitals(), lost(body) + amount));
        body.tell(voice -> "Hit point maximum falls by " + amount + arithmetic.get() + Harm.source(voice) + ", now "
                + body.hp() + " of " + body.maxHp() + ".");
    }

    /** Gives back up to so much. */
    public static void restore(Body body, int amount) {
        int back = Math.min(amount, lost(body));
        if (back > 0 && !body.isDead()) {
            Statuses.change(body, withLost(body.sheet(), body.vitals(), lost(body) - back));
            body.tell(voice -> "Hit point maximum is back to " + body.maxHp() + ".");
        }
    }
}
