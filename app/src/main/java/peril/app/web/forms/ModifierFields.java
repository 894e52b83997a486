package peril.app.web.forms;

import java.util.function.UnaryOperator;
import peril.creature.GameSystem;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.text.English;
import peril.text.Refusal;

/** The fields of a sheet that take an ability's modifier, where other games have its score. */
public final class ModifierFields {
    private static final int LEAST_LIKELY_SCORE = 8;

    private ModifierFields() {}

    /** Whether a game keeps this ability's modifier in place of its score. */
    public static boolean isModifier(Stat stat) {
        return stat.isAdded() && Ability.named(stat.sharedId()).isPresent();
    }

    /**
     * Refuses an unsigned number that is too high for a modifier, since it is probably a score. A sign makes it a
     * modifier.
     */
    public static void refuseScores(GameSystem game, UnaryOperator<String> typed) {
        for (Stat stat : game.stats()) {
            String field = "--" + stat.id();
            int bare = typed.apply(field).matches("[0-9]{1,3}") ? Integer.parseInt(typed.apply(field)) : 0;
            if (isModifier(stat) && bare >= LEAST_LIKELY_SCORE) {
                throw new Refusal(
                                bare + " looks like a score, whose modifier is "
                                        + English.signed(Ability.modifier(bare)) + ".",
                                "Type that, or +" + bare + " if you mean it.")
                        .about(field);
            }
        }
    }
}
