package peril.dice;

/** Whoever answers the rules' questions: a seeded generator, the players, or every answer in turn. */
@FunctionalInterface
public interface Chance {
    /** Answers one question, or throws {@link Waiting} if the answer is not to be had yet. */
    Answer answer(Question question);
}
