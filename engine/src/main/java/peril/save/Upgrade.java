package peril.save;

import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * The version of the stored form. Older records are rewritten before they are read, one format after another, so the
 * readers know only today's form. A new optional key needs nothing here.
 */
public final class Upgrade {
    public static final int FORMAT = 3;

    private Upgrade() {}

    /**
     * What rewrites each step of a history in this format, as an export has it. Give it each step after its parent.
     *
     * @param texts gives a stored text by its id
     * @param store keeps a new text, and gives its id
     */
    public static UnaryOperator<JsonObject> steps(
            long format, LongFunction<String> texts, ToLongFunction<String> store) {
        FromFormat1 first = new FromFormat1(texts, store);
        return step -> {
            JsonObject next = format < 2 ? first.step(step) : step;
            world(format, next.tree("state"));
            if (format < 3) {
                next.list("log", JsonObject.class).forEach(FromFormat2::line);
            }
            return next;
        };
    }

    /** Rewrites a world that was stored in format 2 or later. */
    static void world(long format, JsonObject world) {
        if (format < 3) {
            FromFormat2.world(world);
        }
    }

    public static String tooNew(long found) {
        return "A newer Peril wrote this (format " + found + "; this one reads up to " + FORMAT
                + "), so it is left untouched. Update Peril.";
    }
}
