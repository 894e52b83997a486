package peril;

/**
 * Thrown for bad input. The message says what is wrong and how to put it right, and can be shown to the user as it
 * is. The game has not been changed.
 */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    RefusedException(String message) {
        super(message);
    }
}
