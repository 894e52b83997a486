package peril.odds.walk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.TooLarge;

/**
 * Answers all the rolls of one step from one random number, as an arithmetic decoder does: each roll divides what is
 * left of the range by its chances, and takes the part in which the number lies. Every number in the part that is left
 * at the end would have had the same answers, which is what lets {@link OutcomeCache} remember them.
 */
public final class IntervalChance implements Chance {
    /** The number is below this. No outcome's chance is off by more than one part in it. */
    static final long RANGE = 1L << 31;

    private static final long NARROWEST = 1 << 12;
    private static final int MOST_TOTALS = 128;
    private static final int MOST_REMEMBERED = 4096;

    /** The answers that one roll may have, each with the chance of it or an earlier one. */
    private record Shares(List<Answer> answers, List<Double> upTo) {
        static final Shares TOO_MANY = new Shares(List.of(), List.of());

        static Shares of(Question question) {
            Check check = question.check();
            Dice dice = question.dice();
            if (check == null && dice.most() - (long) dice.least() >= MOST_TOTALS) {
                return TOO_MANY;
            }
            try {
                Shares shares = new Shares(new ArrayList<>(), new ArrayList<>());
                if (check != null) {
                    check.results().forEach(result -> shares.add(result.shown(), result.chance()));
                }
                for (int i = 0; check == null && i < dice.spread().size(); i++) {
                    shares.add(dice.spread().total(i), dice.spread().chance(i));
                }
                return shares;
            } catch (TooLarge e) {
                return TOO_MANY;
            }
        }

        private void add(int shown, double chance) {
            answers.add(Answer.of(shown));
            upTo.add(chance + (upTo.isEmpty() ? 0 : upTo.get(upTo.size() - 1)));
        }
    }

    /** By a check, or else by dice. */
    private final Map<Object, Shares> known = new HashMap<>();

    private long bits;
    private long low;
    private long high;

    /** Rolls once the range is too narrow to divide, or the dice too wide. */
    private @Nullable SplittableRandom spare;

    static int numberOf(long bits) {
        return (int) (bits >>> 33);
    }

    public void begin(long randomBits) {
        bits = randomBits;
        low = 0;
        high = RANGE;
        spare = null;
    }

    @Override
    public Answer answer(Question question) {
        Shares shares = spare != null || high - low < NARROWEST ? Shares.TOO_MANY : shares(question);
        if (shares.answers.isEmpty()) {
            spare = spare != null ? spare : new SplittableRandom(bits);
            SplittableRandom random = spare;
            return Answer.of(question.dice().roll(sides -> random.nextInt(sides) + 1));
        }
        long from = low;
        long width = high - low;
        int taken = 0;
        for (; taken < shares.answers.size() - 1; taken++) {
            long end = from + Math.min(width, Math.round(width * shares.upTo.get(taken)));
            if (numberOf(bits) < end) {
                high = end;
                break;
            }
            low = end;
        }
        return shares.answers.get(taken);
    }

    private Shares shares(Question question) {
        if (known.size() >= MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(
                question.check() != null ? question.check() : question.dice(), unknown -> Shares.of(question));
    }

    /** Whether the answers so far follow from the number alone, for all from {@link #low} and below {@link #high}. */
    boolean isInterval() {
        return spare == null;
    }

    long low() {
        return low;
    }

    long high() {
        return high;
    }
}
