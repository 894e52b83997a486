package peril.dice;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;

/**
 * Dice that follow from a seed, after any faces given beforehand. Hidden rolls come from a stream of their own, so what
 * happens in secret moves no die that a player sees. Not for sharing between threads.
 */
public final class SeededDice implements Chance {
    private static final long STRIDE = 0x9e3779b97f4a7c15L;

    /** All that must be stored to go on where the dice left off. */
    public record State(long seed, long open, long hidden) {}

    private final long seed;
    private final long origin;
    private final List<Integer> given;
    private long open;
    private long hidden;
    private int used;

    public SeededDice(long seed) {
        this(new State(seed, 0, 0), List.of());
    }

    public SeededDice(State state, List<Integer> given) {
        this.seed = state.seed();
        this.origin = new SplittableRandom(seed).nextLong();
        this.open = state.open();
        this.hidden = state.hidden();
        this.given = List.copyOf(given);
    }

    /** Reads the value of {@code --rolls}. */
    public static List<Integer> faces(String typed) {
        return Stream.of(typed.strip().split("\\s*,\\s*|\\s+", -1))
                .map(face -> new Range(1, 1000).read(face, Message.of("A face in ", Message.option("rolls"))))
                .toList();
    }

    public State state() {
        return new State(seed, open, hidden);
    }

    /** Whether given faces remain. */
    public boolean hasGiven() {
        return used < given.size();
    }

    @Override
    public Answer answer(Question question) {
        boolean typed = hasGiven();
        boolean secret = question.secrecy() == Secrecy.HIDDEN;
        Answer answer = Answer.roll(
                question.dice(), sides -> face(sides, secret, () -> question.roller() + ": " + question.request(true)));
        return typed ? new Answer(answer.shown(), answer.faces(), 0, true) : answer;
    }

    /** A roll that no rule asked for. */
    public Answer roll(Dice dice) {
        return Answer.roll(dice, sides -> face(sides, false, dice::toString));
    }

    private int face(int sides, boolean secret, Supplier<String> purpose) {
        if (!hasGiven()) {
            long draw = secret ? - ++hidden : open++;
            return 1 + new SplittableRandom(origin + 16 * draw * STRIDE).nextInt(sides);
        }
        int face = given.get(used++);
        if (face < 1 || face > sides) {
            throw new Refusal(
                    Message.of(
                            "Face " + used + " of ",
                            Message.option("rolls"),
                            " is " + face + ", but the rules ask for a d" + sides + " (" + purpose.get() + ")."),
                    Mend.advice("Give 1 to " + sides + "."));
        }
        return face;
    }

    /** Refuses if a given face was never asked for. */
    public void checkAllUsed() {
        if (hasGiven()) {
            throw new Refusal(
                    Message.of(
                            Message.option("rolls"),
                            " has " + (given.size() - used) + " left over, from face " + (used + 1) + " ("
                                    + given.get(used) + "): the rules asked for " + used + "."),
                    Mend.advice("Remove the rest."));
        }
    }
}
