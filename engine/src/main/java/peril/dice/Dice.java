package peril.dice;

import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A dice expression. The same parsed form is used to roll it, to list its outcomes, and to check a total that a
 * player types.
 */
public final class Dice {
    public static final Dice D20 = parse("1d20");
    public static final Dice D100 = parse("1d100");
    public static final int MOST_SIDES = DiceParser.MOST_SIDES;
    private static final int MOST_TRIES = 5;

    private static final Map<Integer, Dice> SINGLE = new ConcurrentHashMap<>();

    private final Term term;
    private final String text;
    private volatile @Nullable Spread spread;

    private Dice(Term term) {
        this.term = term;
        this.text = term.text();
    }

    public static Dice parse(String typed) {
        return new Dice(new DiceParser(typed).parse());
    }

    /** One die of so many sides. */
    public static Dice die(int sides) {
        return SINGLE.computeIfAbsent(sides, missing -> parse("1d" + sides));
    }

    /**
     * Picks a number from 1 to {@code among}, evenly. If no die is large enough, a first roll picks which half it
     * is in.
     */
    public static int pick(int among, ToIntFunction<Dice> roll) {
        int pick = among <= MOST_SIDES ? roll.applyAsInt(die(among)) : among + 1;
        int half = (among + 1) / 2;
        // With an odd count the second half is one short. A roll that lands on the missing place is made again.
        for (int tries = 0; among > MOST_SIDES && pick > among && tries < MOST_TRIES; tries++) {
            pick = (pick(2, roll) - 1) * half + pick(half, roll);
        }
        // A correction may boost a roll past its die.
        return Math.max(1, Math.min(among, pick));
    }

    /** Where die faces come from. */
    @FunctionalInterface
    public interface Faces {
        int next(int sides);
    }

    /** Rolls the dice from left to right. */
    public int roll(Faces faces) {
        return (int) term.roll(faces);
    }

    /** These dice rolled so many times over and added up, or as often as the limit on dice allows. */
    public Dice times(int times) {
        int often = Math.min(times, DiceParser.MOST_DICE / Math.max(1, term.dice()));
        return term instanceof Term.Pool pool && pool.kept() == pool.count()
                ? parse(pool.count() * often + "d" + pool.sides())
                : parse(String.join("+", Collections.nCopies(Math.min(often, 100), "(" + text + ")")));
    }

    /** With twice as many of each die, and the same numbers added. */
    public Dice withDiceDoubled() {
        return parse(Pattern.compile("(\\d*)d")
                .matcher(toString())
                .replaceAll(count -> 2 * (count.group(1).isEmpty() ? 1 : Integer.parseInt(count.group(1))) + "d"));
    }

    /** The lower bound of the total. */
    public int least() {
        return (int) term.least();
    }

    /** The upper bound of the total. */
    public int most() {
        return (int) term.most();
    }

    /** Whether there is no die to roll. */
    public boolean isFixed() {
        return term.dice() == 0;
    }

    /** Whether this is several dice of which only the highest counts, or only the lowest. */
    public boolean keepsOne(boolean highest) {
        return term instanceof Term.Pool pool && pool.count() > 1 && pool.kept() == 1 && pool.highest() == highest;
    }

    /** Whether this is one bare die, whose face is its total. */
    public boolean isOneDie() {
        return term instanceof Term.Pool pool && pool.count() == 1 && pool.kept() == 1;
    }

    /**
     * The chance of every total.
     *
     * @throws TooLarge if working it out would take more than moments
     */
    public Spread spread() {
        Spread known = spread;
        if (known == null) {
            known = term.spread();
            spread = known;
        }
        return known;
    }

    /** The mean total; for dice too many to enumerate, the middle of their bounds. */
    public double roughMean() {
        try {
            return spread().mean();
        } catch (TooLarge e) {
            return (least() + (double) most()) / 2;
        }
    }

    /** Whether some throw gives this total. Dice too many to enumerate are held only to their bounds. */
    public boolean canShow(int total) {
        if (total < least() || total > most()) {
            return false;
        }
        try {
            return term instanceof Term.Pool || spread().has(total);
        } catch (TooLarge e) {
            return true;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dice dice && text.equals(dice.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }

    /**
     * Reads a total that someone has rolled, and refuses one that these dice cannot show. {@code what} names it in
     * a refusal.
     */
    public int shown(String typed, String what) {
        // Percentile dice show 100 as 00.
        if (typed.strip().equals("00") && toString().equals("1d100")) {
            return most();
        }
        int shown = UserText.whole(typed, what, least(), most());
        if (!canShow(shown)) {
            throw new Refusal(this + " cannot show " + shown + ".", "Add the dice up again.");
        }
        return shown;
    }
}
