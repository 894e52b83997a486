package peril.creature;

import java.util.function.Supplier;

/** The end of a nightly or a long rest, in any game. */
public final class Sleep {
    private Sleep() {}

    /** A night that nothing has put back. */
    static void dawn(Body body) {
        endNight(body, () -> "Dawn");
    }

    /** The nightly rest, which those who go without rest do not have. {@code opening} begins what is told of it. */
    public static void endNight(Body body, Supplier<String> opening) {
        if (body.sheet().routine().rest() == Routine.Rest.NONE) {
            body.tell(voice -> opening.get() + ": no rest, so no healing.");
        } else {
            end(body, opening);
        }
    }

    /** Gives what a night gives, whatever their habit. */
    public static void end(Body body, Supplier<String> opening) {
        RestRules rules = body.sheet().game().rests();
        String unable =
                body.modifiers().stop(RecoveryLimits.Limit.NO_LONG_REST) ? "the rest does no good" : rules.unable(body);
        if (!unable.isEmpty()) {
            body.tell(voice -> opening.get() + ": " + unable + ".");
            return;
        }
        if (body.modifiers().limits().has(RecoveryLimits.Limit.NO_REST)) {
            body.tell(voice -> opening.get() + ": the night's rest does no good.");
        } else {
            body.tell(voice -> opening.get() + (isInBed(body) ? ", after bed rest." : "."));
            rules.recover(body);
        }
        rules.renew(body);
        body.rested();
    }

    /** Whether this rest counts as bed rest. */
    public static boolean isInBed(Body body) {
        return body.sheet().routine().rest() == Routine.Rest.BED
                && !body.modifiers().limits().has(RecoveryLimits.Limit.NO_BED);
    }
}
