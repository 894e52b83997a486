package peril;

/** Exact odds would outgrow memory. {@link Game#simulate} samples the same report. */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooLargeException(String message) {
        super(message);
    }
}
