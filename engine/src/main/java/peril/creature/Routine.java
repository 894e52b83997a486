package peril.creature;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.text.English;

/**
 * Habits that hold until changed.
 *
 * @param water how they drink: half or normal
 * @param aid who gives them first aid when they are dying: a helper's id, empty for the most skilled, or null for nobody
 */
public record Routine(
        Rest rest,
        Rations rations,
        Rations water,
        Appetite appetite,
        @Nullable Care care,
        @Nullable String aid) {
    static final Routine USUAL = new Routine(Rest.NIGHTLY, Rations.NORMAL, Rations.NORMAL, Appetite.USUAL, null, null);

    /** How a character sleeps. */
    public enum Rest {
        NONE,
        NIGHTLY,
        BED
    }

    /** How a character eats or drinks. */
    public enum Rations {
        NONE(0),
        HALF(0.5),
        NORMAL(1),
        TRIPLE(3);

        private final double shares;

        Rations(double shares) {
            this.shares = shares;
        }

        public double shares() {
            return shares;
        }
    }

    /** A day's food and water, in days for one person. */
    public record Appetite(double eats, double drinks) {
        static final Appetite USUAL = new Appetite(1, 1);

        /** What is out of the usual: "eats 3". */
        public Stream<String> phrases() {
            return Stream.of(say("eats", eats), say("drinks", drinks)).filter(phrase -> !phrase.isEmpty());
        }

        private static String say(String verb, double shares) {
            return shares == 1 ? "" : verb + " " + English.decimal(shares);
        }
    }

    /**
     * A healer's standing care.
     *
     * @param healer empty when it is nobody in the party
     * @param shift what that healer's present conditions, bonuses and harm add to the skill
     */
    public record Care(int skill, int ranks, String healer, int shift) {
        public int total() {
            return skill + shift;
        }

        public Care shifted(int next) {
            return new Care(skill, ranks, healer, next);
        }
    }

    public boolean isOnShortRations() {
        return rations.shares() < 1 || water.shares() < 1;
    }

    public Routine with(Rest next) {
        return new Routine(next, rations, water, appetite, care, aid);
    }

    public Routine with(Rations next) {
        return new Routine(rest, next, water, appetite, care, aid);
    }

    public Routine withWater(Rations next) {
        return new Routine(rest, rations, next, appetite, care, aid);
    }

    public Routine with(Appetite next) {
        return new Routine(rest, rations, water, next, care, aid);
    }

    public Routine withCare(@Nullable Care next) {
        return new Routine(rest, rations, water, appetite, next, aid);
    }

    public Routine withAid(@Nullable String next) {
        return new Routine(rest, rations, water, appetite, care, next);
    }
}
