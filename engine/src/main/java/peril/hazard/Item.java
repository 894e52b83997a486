package peril.hazard;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Need;
import peril.creature.Target;
import peril.creature.stats.Stat;
import peril.dice.Span;
import peril.effect.ByDegree;
import peril.effect.Effect;
import peril.effect.Heal;

/**
 * Medicine, a chem or the like.
 *
 * @param rules read only when they are wanted, since they may name any hazard
 */
public record Item(String id, String text, String source, Supplier<Rules> rules) {
    /** A value for {@code again}: the item cannot help again until the next save against the hazard that it treats. */
    public static final long NEXT_SAVE = -1;

    /**
     * What a dose does: {@code effect} at once, then what its check earns, and {@code then} after a time.
     *
     * @param again the seconds before it can help the same patient again, or {@link #NEXT_SAVE}; 0 if there is no wait
     * @param serves how many one of it is enough for
     * @param count how many are given unless the GM says, as a kit has so many uses
     * @param modifier whether its healing usually has a caster's modifier added, which a form then asks for
     */
    public record Rules(
            Effect effect,
            @Nullable SkillCheck check,
            Span after,
            Effect then,
            @Nullable Addiction addiction,
            long again,
            int serves,
            int count,
            boolean modifier) {
        /** The rules of a thing that is only counted, and does nothing. */
        public static final Rules NONE =
                new Rules(Effect.NOTHING, null, Span.NONE, Effect.NOTHING, null, 0, 1, 1, false);

        /** Every part that may land. */
        public Effect all() {
            return effect.plus(check == null ? Effect.NOTHING : check.effects.all())
                    .plus(then);
        }

        public Stream<Need> needs() {
            return all().needs();
        }

        /** Whether it heals hit points at once. */
        public boolean heals() {
            return effect.heals() || (check != null && check.effects.all().heals());
        }

        /** Whether hit points are all that it gives. */
        public boolean onlyHeals() {
            return effect.heals()
                    && all().parts().stream().allMatch(part -> part instanceof Heal heal && heal.ability() == null);
        }

        /** What trying its check at this DC adds to the healing. */
        public int earnedAt(int dc) {
            return check == null ? 0 : check.harder.getOrDefault(dc, 0);
        }

        /** With so much more healing, and with the check at this DC if one is given. */
        public Rules adjusted(int plus, @Nullable Integer dc) {
            SkillCheck next = check == null
                    ? null
                    : new SkillCheck(
                            check.skill,
                            dc == null ? check.dc : dc,
                            check.against,
                            check.effects.map(each -> effect.heals() ? each : each.healingMore(plus)),
                            check.harder);
            return new Rules(effect.healingMore(plus), next, after, then, addiction, again, serves, count, modifier);
        }
    }

    /**
     * The check that whoever gives an item makes.
     *
     * @param dc null if it is that of the hazard
     * @param against the id or the sort of a hazard that the patient must be seen to have; may be empty
     * @param harder by each higher DC that may be tried, how much more it heals
     */
    public record SkillCheck(
            Target skill, @Nullable Integer dc, String against, ByDegree effects, Map<Integer, Integer> harder) {
        /** What whoever makes it must have. */
        public Stream<Need> needs() {
            return Stream.of(Need.roll(skill));
        }

        /** As a card prints it. */
        @Override
        public String toString() {
            return skill.shared().map(Stat::label).orElse(skill.roll()) + " check, "
                    + (dc == null ? "at the DC of the " + against.replace('-', ' ') : "DC " + dc) + ". " + effects;
        }
    }

    /**
     * The habit that an item may form.
     *
     * @param dcRises added to the hazard's DC for each earlier dose in the last week
     * @param holdsOff the seconds for which a dose keeps off its conditions and saves
     */
    public record Addiction(Hazard hazard, int dcRises, long holdsOff) {}

    public String name() {
        return nameOf(id);
    }

    /** "potion of healing", but "rad-x". */
    public static String nameOf(String id) {
        return id.replaceAll("-(?=[^-]{2})", " ");
    }
}
