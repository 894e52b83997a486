package peril.dice;

import java.util.List;
import peril.text.Refusal;
import peril.text.UserText;

/** Recursive descent over {@code sum = product (+|- product)*; product = factor (*|/ factor)*}. */
final class DiceParser {
    static final int MOST_DICE = 1000;
    static final int MOST_SIDES = 1000;
    private static final int DEEPEST = 50;
    private static final int MOST_SIGNS = 1000;
    private static final long LARGEST_TOTAL = 1_000_000_000;

    private final String typed;
    private final String text;
    private int at;
    private int depth;
    private int dice;
    private int signs;

    DiceParser(String typed) {
        this.typed = typed;
        this.text = UserText.key(typed);
    }

    Term parse() {
        Term term = sum();
        if (peek() != 0 || at < text.length()) {
            throw unexpected();
        }
        return term;
    }

    private Term sum() {
        Term term = product();
        for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
            at++;
            term = join(term, sign, product());
        }
        return term;
    }

    private Term product() {
        Term term = factor();
        for (char sign = peek(); sign == '*' || sign == '/'; sign = peek()) {
            at++;
            term = join(term, sign, factor());
        }
        return term;
    }

    private Term factor() {
        boolean negative = false;
        for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
            at++;
            negative ^= sign == '-';
        }
        Term term = take("(") ? bracketed() : diceOrNumber();
        return negative ? join(new Term.Fixed(0), '-', term) : term;
    }

    private Term bracketed() {
        if (++depth > DEEPEST) {
            throw refusal("has brackets over " + DEEPEST + " deep.", "Flatten it.");
        }
        Term term = sum();
        if (!take(")")) {
            throw peek() == 0 ? refusal("leaves a bracket open.", "Close it.") : unexpected();
        }
        depth--;
        return term;
    }

    private Term diceOrNumber() {
        long count = peek() == 'd' ? 1 : number();
        if (!take("d")) {
            return new Term.Fixed(count);
        }
        long sides = take("%") ? 100 : number();
        if (sides < 1 || sides > MOST_SIDES) {
            throw refusal("has a die of " + sides + " sides.", "Give it 1 to 1,000.");
        }
        if (dice + count > MOST_DICE) {
            throw refusal("rolls more than 1,000 dice.", "Roll fewer, and multiply.");
        }
        dice += (int) count;
        return pool((int) count, (int) sides);
    }

    private Term pool(int count, int sides) {
        for (String form : List.of("kh", "kl", "dh", "dl")) {
            if (take(form)) {
                long many = isDigit(peek()) ? number() : 1;
                if (many > count) {
                    throw refusal("keeps or drops more dice than it rolls.", "Give at most " + count + ".");
                }
                int kept = (int) (form.charAt(0) == 'k' ? many : count - many);
                return pool(count, sides, kept, form.equals("kh") || form.equals("dl"));
            }
        }
        return pool(count, sides, count, true);
    }

    private static Term pool(int count, int sides, int kept, boolean highest) {
        // If all the dice are kept, highest and lowest mean the same.
        return count == 0 ? new Term.Fixed(0) : new Term.Pool(count, sides, kept, highest || kept == count);
    }

    private Term join(Term left, char sign, Term right) {
        if (++signs > MOST_SIGNS) {
            throw refusal("has more than 1,000 parts.", "Shorten it.");
        }
        if (sign == '/' && canBeZero(right)) {
            throw refusal("can divide by zero.", "Divide by something that is never 0.");
        }
        Term term = Term.Sum.of(left, sign, right);
        if (Math.max(-term.least(), term.most()) > LARGEST_TOTAL) {
            throw tooHigh();
        }
        return term;
    }

    private static boolean canBeZero(Term term) {
        try {
            return term.least() <= 0 && term.most() >= 0 && term.spread().has(0);
        } catch (TooLarge e) {
            return true;
        }
    }

    private long number() {
        if (!isDigit(peek())) {
            throw unexpected();
        }
        long number = 0;
        while (at < text.length() && isDigit(text.charAt(at))) {
            number = number * 10 + text.charAt(at++) - '0';
            if (number > LARGEST_TOTAL) {
                throw tooHigh();
            }
        }
        return number;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private char peek() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }

    private boolean take(String word) {
        boolean found = peek() != 0 && text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private Refusal unexpected() {
        boolean afterDice = dice > 0;
        char next = peek();
        if (afterDice && next == 'k') {
            return refusal(
                    "uses a bare k, on which dice tools disagree.", "Say kh to keep the highest or kl the lowest.");
        }
        if (afterDice && (next == 'r' || next == '!')) {
            return refusal(
                    "rerolls or explodes (" + next + "), on which dice tools disagree.",
                    "Use plain dice, or kh, kl, dh or dl.");
        }
        return refusal("is not a dice expression.", "Write it like 2d6+3, d% or 4d6kh3.");
    }

    private Refusal tooHigh() {
        return refusal("can pass 1,000,000,000.", "Use smaller numbers.");
    }

    private Refusal refusal(String cause, String mend) {
        return new Refusal(Refusal.quote(typed) + " " + cause, mend);
    }
}
