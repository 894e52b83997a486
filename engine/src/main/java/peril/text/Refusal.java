package peril.text;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bad input, as one {@link Fault} or several. Nothing has been changed. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 2L;
    private static final int LONGEST_QUOTE = 60;

    private final transient List<Fault> faults;

    /** A refusal that has no mend. */
    public Refusal(String cause) {
        this(Message.of(cause));
    }

    /** A refusal whose mend is a plain sentence of advice. */
    public Refusal(String cause, String mend) {
        this(cause, Mend.advice(mend));
    }

    public Refusal(String cause, Mend... mends) {
        this(Message.of(cause), mends);
    }

    public Refusal(Message cause, Mend... mends) {
        this(Fault.of(cause, mends));
    }

    public Refusal(Fault fault) {
        this(List.of(fault));
    }

    public Refusal(List<Fault> faults) {
        super(null, null, false, false);
        this.faults = List.copyOf(faults);
    }

    /** There is always at least one. */
    public List<Fault> faults() {
        return faults;
    }

    public Fault first() {
        return faults.get(0);
    }

    /** The same refusal at a place such as {@code trek.peril:7}. The innermost place is the one kept. */
    public Refusal at(String place) {
        return at(Place.of(place));
    }

    public Refusal at(Place place) {
        return map(fault -> fault.at(place));
    }

    /**
     * Like {@link #at}, but keeps the faults' own places too. Only the first fault gets this place, so it is
     * printed once.
     */
    public Refusal within(Place place) {
        return new Refusal(IntStream.range(0, faults.size())
                .mapToObj(i -> i == 0 ? faults.get(i).within(place) : faults.get(i))
                .toList());
    }

    /** About this argument or option, unless it names one already. */
    public Refusal about(String argument) {
        return map(fault -> fault.about(argument));
    }

    /** About this field of a form, whatever it was about before. */
    public Refusal inField(String name, int index) {
        return map(fault -> fault.inField(name, index));
    }

    /**
     * Returns the result of {@code reading}. If that refuses, the refusal is marked as being about this argument or
     * option.
     */
    public static <T> T about(String argument, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            throw refusal.about(argument);
        }
    }

    public Refusal plus(Mend mend) {
        return map(fault -> fault.plus(mend));
    }

    /** A copy with these faults added at the end. */
    public Refusal and(List<Fault> more) {
        return new Refusal(Stream.concat(faults.stream(), more.stream()).toList());
    }

    /** A copy whose advice is reworded for the games at this table. */
    public Refusal wordedFor(TableWords table) {
        return map(fault -> new Fault(
                fault.places(),
                fault.argument(),
                fault.index(),
                fault.cause(),
                fault.mends().stream()
                        .map(mend -> mend instanceof Mend.Advice advice ? advice.at(table) : mend)
                        .toList()));
    }

    public Refusal map(UnaryOperator<Fault> change) {
        return new Refusal(faults.stream().map(change).toList());
    }

    /** The user's own words, cut short and made harmless to a terminal. */
    public static String quote(String typed) {
        String cut = typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "..." : typed;
        return '"' + UserText.printable(cut) + '"';
    }

    /** As a terminal prints it, with a line for each fault. It is for showing, and no code takes it apart. */
    @Override
    public String getMessage() {
        return faults.stream().map(Fault::toString).collect(Collectors.joining("\n"));
    }
}
