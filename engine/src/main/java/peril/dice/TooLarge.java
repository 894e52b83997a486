package peril.dice;

/** Thrown when exact odds would need too much memory or time. Sampling would still work. */
public final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooLarge(String cause) {
        super(
                "Too large for exact odds: " + cause + ". Use simulate, which samples the same report.",
                null,
                false,
                false);
    }
}
