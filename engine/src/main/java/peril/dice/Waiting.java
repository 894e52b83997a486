package peril.dice;

/** Thrown by a {@link Chance} that has no answer yet. The step is dropped, and run again once there is one. */
public final class Waiting extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Question question;

    public Waiting(Question question) {
        super(null, null, false, false);
        this.question = question;
    }

    public Question question() {
        return question;
    }
}
