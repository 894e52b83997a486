package peril;

/** Thrown when exact odds would need too much memory. Use {@link Game#simulate} to estimate them instead. */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLargeException(String message) {
        super(message);
    }
}
