package peril.dice;

/** Whoever answers the rules' questions: a seeded generator, the players, or every answer in turn. */
@FunctionalInterface
public interface Chance {
    /** For where no die may be rolled: every question waits. */
    Chance NONE = question -> {
        throw new Waiting(question);
    };

    /** Answers one question, or throws {@link Waiting} if the answer is not to be had yet. */
    Answer answer(Question question);
}
