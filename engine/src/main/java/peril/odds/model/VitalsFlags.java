package peril.odds.model;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Saves;
import peril.creature.stats.Status;
import peril.world.Trigger;

/** What is plainly true of each numbered vitals under one sheet and its modifiers, as bits that are worked out once.
 * Above those bits is a number that changes with anything else that is watched in a body. */
public final class VitalsFlags {
    public static final int DYING = 1;

    /** Alive and helpless. */
    public static final int HELPLESS = 2;

    /** Dead, down or helpless. */
    public static final int OUT = 4;

    public static final int DEAD = 8;

    /** The test that the chain looks out for holds. */
    public static final int SOUGHT = 16;

    static final int DOWN = 32;

    private static final int KNOWN = 64;
    private static final int FLAG_BITS = 7;

    private final VitalsIndex index;
    private final Sheet sheet;
    private final Modifiers modifiers;
    private final Appearances appearances;
    private final Trigger.@Nullable BodyTest sought;
    private int[] bits = {};
    private int[] hitPoints = {};
    private final BitSet asUsual = new BitSet();

    VitalsFlags(
            VitalsIndex index,
            Sheet sheet,
            Modifiers modifiers,
            Appearances appearances,
            Trigger.@Nullable BodyTest sought) {
        this.sought = sought;
        this.appearances = appearances;
        this.index = index;
        this.sheet = sheet;
        this.modifiers = modifiers;
    }

    public static int of(Sheet sheet, Vitals vitals, Modifiers modifiers) {
        return vitals.isDead()
                ? OUT | DEAD
                : (vitals.status() == Status.DYING ? DYING : 0)
                        | (vitals.status() == Status.DOWN ? DOWN : 0)
                        | (modifiers.isHelpless(sheet, vitals) ? HELPLESS : 0)
                        | (modifiers.isOutOfAction(sheet, vitals) ? OUT : 0);
    }

    public int of(int vitals) {
        // Kept short enough for the quick compiler to inline.
        int[] known = bits;
        int flags = vitals < known.length ? known[vitals] : 0;
        return flags != 0 ? flags : learn(vitals);
    }

    /** Whether a healer is out of action, or makes their checks with another total than their sheet's. */
    public boolean altersCare(int vitals) {
        if (!asUsual.get(vitals)
                && (of(vitals) & OUT) == 0
                && Saves.healersShift(sheet, index.get(vitals), modifiers) == 0) {
            asUsual.set(vitals);
        }
        return !asUsual.get(vitals);
    }

    /** Cached, since the curves need everyone's hit points at every point. */
    int hp(int vitals) {
        if (vitals >= hitPoints.length) {
            int had = hitPoints.length;
            hitPoints = Arrays.copyOf(hitPoints, index.size() + index.size() / 2);
            Arrays.fill(hitPoints, had, hitPoints.length, Integer.MIN_VALUE);
        }
        if (hitPoints[vitals] == Integer.MIN_VALUE) {
            hitPoints[vitals] = index.get(vitals).hp(sheet);
        }
        return hitPoints[vitals];
    }

    private int learn(int vitals) {
        if (vitals >= bits.length) {
            bits = Arrays.copyOf(bits, index.size() + index.size() / 2);
        }
        Vitals met = index.get(vitals);
        int found = sought != null && sought.test(sheet, met, () -> modifiers) ? SOUGHT : 0;
        bits[vitals] =
                appearances.ofBody(sheet, met, modifiers) << FLAG_BITS | KNOWN | found | of(sheet, met, modifiers);
        return bits[vitals];
    }
}
