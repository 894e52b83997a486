package peril.dice;

/** Exact odds would outgrow memory or patience; sampling would not. */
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
