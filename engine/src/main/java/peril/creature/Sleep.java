package peril.creature;

import java.util.function.Supplier;

/** The end of a nightly or a long rest, in any game. */
public final class Sleep {
    private Sleep() {}

    /** Ends a night's rest that was not delayed, and so ends at dawn. */
    static void dawn(Body body) {
        endNight(body, () -> "Dawn");
    }

    /**
     * Ends the nightly rest. A character whose habit is not to rest gets nothing. {@code opening} begins the log's
     * sentence.
     */
    public static void endNight(Body body, Supplier<String> opening) {
        if (body.sheet().routine().rest() == Routine.Rest.NONE) {
            body.tell(voice -> opening.get() + ": no rest, so no healing.");
        } else {
            end(body, opening);
        }
    }

    /** Gives the benefits of a night's rest, whatever the character's habit of rest. */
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
