package peril.odds;

import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Question;

/**
 * The simulator's memory of a step on one vitals: a tree of the questions that the rules have asked and where each
 * answer led. Walking it draws the same dice as running the rules would, so what is remembered never changes a result.
 */
final class Fork {
    /** Dice with more totals than this are rolled, and what follows them is not remembered. */
    private static final int WIDEST = 128;

    /** Null at a leaf. */
    private final @Nullable Dice dice;

    /** For a check, how many faces pass; otherwise -1. */
    private final int passing;

    private final int sides;
    private final int least;
    final @Nullable Fork[] children;
    final long outcome;

    Fork(Question question) {
        Check check = question.check();
        dice = question.dice();
        passing = check == null ? -1 : check.passingFaces();
        sides = dice.isOneDie() ? dice.most() : 0;
        least = dice.least();
        long width = check == null ? dice.most() - (long) least + 1 : 2;
        children = new Fork[width > WIDEST ? 0 : (int) width];
        outcome = 0;
    }

    Fork(long outcome) {
        this.dice = null;
        this.passing = -1;
        this.sides = 0;
        this.least = 0;
        this.children = NO_CHILDREN;
        this.outcome = outcome;
    }

    private static final @Nullable Fork[] NO_CHILDREN = {};

    boolean isLeaf() {
        return dice == null;
    }

    /** Rolls, and gives the branch: 1 or 0 for a check, or the total less the least. */
    int draw(SplittableRandom random) {
        if (sides == 0) {
            return Objects.requireNonNull(dice).roll(each -> 1 + random.nextInt(each)) - least;
        }
        // Scaling 32 random bits is off by at most one part in four million, and spares a division.
        int face = (int) (((random.nextInt() & 0xFFFFFFFFL) * sides) >>> 32);
        return passing < 0 ? face : face < passing ? 1 : 0;
    }

    static Answer answer(Question question, int branch) {
        Check check = question.check();
        return check == null ? Answer.of(branch + question.dice().least()) : EveryAnswer.faceFor(check, branch == 1);
    }
}
