package peril.dice;

import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;

/**
 * A length of time that may be rolled, such as {@code 1d4 days}.
 *
 * @param turn the point until which it lasts in a fight, if it names one; outside a fight, that is a round
 */
public record Span(Dice dice, long unit, @Nullable NamedTurn turn) {
    private static final Pattern ROLLED = Pattern.compile("(?<![a-z])d ?[\\d%]");
    /** Text copied from a book may have a space inside its dice. */
    private static final Pattern SPLIT_DICE = Pattern.compile("\\d ?d \\d+ ?[a-z]");

    private static final Pattern DAYS_AND_MORE = Pattern.compile("\\d+d( \\d+(h|min|s|r))+");
    private static final Dice ONE = Dice.parse("1");

    public static final Span NONE = fixed(0);

    public Span(Dice dice, long unit) {
        this(dice, unit, null);
    }

    /** Reads how long something lasts, which may be to the end of a turn. {@code time} reads any other words. */
    public static Span lasting(String typed, Function<String, Span> time) {
        return NamedTurn.read(UserText.key(typed))
                .map(turn -> new Span(ONE, Durations.ROUND, turn))
                .orElseGet(() -> time.apply(typed));
    }

    public boolean namesATurn() {
        return turn != null;
    }

    static Span fixed(long seconds) {
        return new Span(ONE, seconds);
    }

    public static Span parse(String typed) {
        String text = UserText.key(typed);
        if (text.equals("none")) {
            return NONE;
        }
        if (!isRolled(text)) {
            return fixed(Durations.parse(typed));
        }
        Durations.refuseDaysOrDice(typed);
        if (SPLIT_DICE.matcher(text).find()) {
            throw new Refusal(
                    Refusal.quote(typed) + " could be days or dice.", "Spell it out: 1 day 12 hours, or 1d12 hours.");
        }
        int end = text.length();
        while (end > 0 && Character.isLetter(text.charAt(end - 1))) {
            end--;
        }
        long unit = Durations.unit(text.substring(end));
        if (unit == 0) {
            throw new Refusal(
                    Refusal.quote(typed) + " needs a unit of time: rounds, minutes, hours, days, weeks or years.",
                    "Write it like 1d4 days.");
        }
        Dice dice = Dice.parse(text.substring(0, end));
        if (dice.most() < 1 || dice.most() * unit > Durations.LONGEST) {
            throw new Refusal(Refusal.quote(typed) + " must be more than 0 and at most 100 years.", "Change the dice.");
        }
        return new Span(dice, unit);
    }

    /** A time as a command takes it: dice, or a duration above 0. */
    public static Span positive(String typed) {
        return Durations.holdsDice(UserText.key(typed)) ? parse(typed) : fixed(Durations.parse(typed));
    }

    /** Whether this text, in lower case, holds dice. */
    public static boolean isRolled(String text) {
        return ROLLED.matcher(text).find() && !DAYS_AND_MORE.matcher(text).matches();
    }

    /** The seconds for a total of the dice, never below 0. */
    public long seconds(int total) {
        return Math.max(0, total) * unit;
    }

    public long longest() {
        return seconds(dice.most());
    }

    @Override
    public String toString() {
        if (turn != null) {
            return turn == NamedTurn.NEXT_END ? "next-turn" : turn.typed();
        }
        if (dice.isFixed()) {
            return unit == 0 ? "none" : Durations.say(seconds(dice.least()));
        }
        return dice + " " + Durations.plural(unit);
    }
}
