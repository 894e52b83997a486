package peril.dice;

/**
 * Answers the rules' requests for rolls. It may be a seeded generator, the players, or the odds trying every answer
 * in turn.
 */
@FunctionalInterface
public interface Chance {
    /** For use where no die may be rolled. Every question throws {@link Waiting}. */
    Chance NONE = question -> {
        throw new Waiting(question);
    };

    /** Answers one question, or throws {@link Waiting} if the answer is not to be had yet. */
    Answer answer(Question question);
}
