package peril.app.imports.draft;

import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** A figure with the arithmetic that led to it, as in "8 ancestry + 5 x (10 class + 3 Con)". */
public record Sum(int value, String working) {
    public static final Sum NOTHING = new Sum(0, "");
    private static final int LONGEST_WORKING = 400;

    /** A figure that the file gives outright. */
    public static Sum stated(int value) {
        return new Sum(value, "");
    }

    public static Sum of(int value, String source) {
        return new Sum(value, value + " " + source);
    }

    /** Nothing is written for a term of 0. */
    public Sum plus(int more, String source) {
        return more == 0 ? this : plus(of(more, source));
    }

    public Sum plus(Sum other) {
        if (other.equals(NOTHING) || equals(NOTHING)) {
            return equals(NOTHING) ? other : this;
        }
        String term = other.terms();
        String joined = terms() + (term.startsWith("-") ? " - " + term.substring(1) : " + " + term);
        return new Sum(
                within((long) value + other.value),
                joined.length() > LONGEST_WORKING ? joined.substring(0, LONGEST_WORKING) + "..." : joined);
    }

    /** This much at each of so many levels. */
    public Sum perLevel(int levels) {
        return equals(NOTHING)
                ? this
                : new Sum(within((long) levels * value), English.counted(levels, "level") + " x (" + terms() + ")");
    }

    private String terms() {
        return working.isEmpty() ? Integer.toString(value) : working;
    }

    private static int within(long value) {
        if (Math.abs(value) > UserText.LARGEST) {
            throw new Refusal("A figure here comes to over 1,000,000.", "Mend it, or export the character again.");
        }
        return (int) value;
    }
}
