package peril.text;

import java.util.List;

/** Bad input. The message gives the place, the cause and the mend; nothing has been changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    private final boolean placed;

    public Refusal(String causeAndMend) {
        this(causeAndMend, false);
    }

    private Refusal(String message, boolean placed) {
        super(message, null, false, false);
        this.placed = placed;
    }

    /** The same refusal at a place such as {@code trek.peril:7}. The innermost place is the one kept. */
    public Refusal at(String place) {
        return placed ? this : new Refusal(place + ": " + getMessage(), true);
    }

    /** As {@link #at}, but a fault that lies in another file keeps its own place too. */
    public Refusal within(String place) {
        return new Refusal(place + ": " + getMessage(), true);
    }

    /** One refusal for several faults, each of which names its own place. */
    public static Refusal ofPlaced(List<String> faults) {
        return new Refusal(String.join("\n", faults), true);
    }

    /** The user's own words, cut short and made harmless to a terminal. */
    public static String quote(String typed) {
        String cut = typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "..." : typed;
        return '"' + UserText.printable(cut) + '"';
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
