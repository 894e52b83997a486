package peril;

/** Bad input. The message names the cause and the mend, and is fit to show to whoever typed it. Nothing was changed. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    RefusedException(String message) {
        super(message);
    }
}
