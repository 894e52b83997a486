package peril.odds.result;

import java.util.List;

/**
 * A line of a plan that cannot be carried out.
 *
 * @param who those for whom it cannot
 * @param thing what is lacking; empty unless that is the reason
 * @param certain false if dice come before it, and it failed in every trial
 */
public record BlockedStep(int line, Reason reason, List<String> who, String thing, boolean certain) {
    /** Why it cannot. */
    public enum Reason {
        NONE_LEFT,
        DEAD,
        NAMES_NOBODY,
        /** There is nothing for it to act on, as with an antidote for someone who is not poisoned. */
        NO_EFFECT
    }
}
