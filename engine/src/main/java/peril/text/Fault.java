package peril.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that is wrong with what a user gave.
 *
 * @param places from the outermost; there are two when a script's line names a pack that has the fault
 * @param argument the argument or option at fault, such as {@code WHO} or {@code --for}; empty if it is no one of them
 * @param index which of several fields that share that name, counted from 0
 */
public record Fault(List<Place> places, String argument, int index, Message cause, List<Mend> mends) {
    public Fault {
        places = List.copyOf(places);
        mends = List.copyOf(mends);
    }

    public static Fault of(Message cause, Mend... mends) {
        return new Fault(List.of(), "", 0, cause, List.of(mends));
    }

    public static Fault of(String cause, Mend... mends) {
        return of(Message.of(cause), mends);
    }

    /** A fault whose mend is a plain sentence of advice. */
    public static Fault of(String cause, String mend) {
        return of(cause, Mend.advice(mend));
    }

    /** The innermost place, where the fault itself lies. */
    public Optional<Place> place() {
        return places.isEmpty() ? Optional.empty() : Optional.of(places.get(places.size() - 1));
    }

    public Fault at(String place) {
        return at(Place.of(place));
    }

    /** A copy located at this place, unless the fault already has a place. */
    public Fault at(Place place) {
        return places.isEmpty() ? within(place) : this;
    }

    /** A copy with this place added outside any that the fault already has. */
    public Fault within(Place place) {
        return new Fault(Stream.concat(Stream.of(place), places.stream()).toList(), argument, index, cause, mends);
    }

    /** A copy with no place, for a fault in a text that the user has never seen. */
    public Fault unplaced() {
        return new Fault(List.of(), argument, index, cause, mends);
    }

    /** About this argument, unless it names one already. */
    public Fault about(String name) {
        return argument.isEmpty() ? new Fault(places, name, 0, cause, mends) : this;
    }

    /** About this field of a form, whatever it was about before. */
    public Fault inField(String name, int which) {
        return new Fault(places, name, which, cause, mends);
    }

    /** A copy whose cause begins with these words. The argument is dropped, since it belonged to another command. */
    public Fault after(String words) {
        return new Fault(places, "", 0, Message.of(words + " ", cause), mends);
    }

    /** A copy in which the argument, and each option or key that the fault mentions, is renamed. */
    public Fault renaming(UnaryOperator<String> renamed) {
        return new Fault(
                places,
                argument.isEmpty() ? "" : renamed.apply(argument),
                index,
                cause.renaming(renamed),
                mends.stream()
                        .map(mend -> mend instanceof Mend.Advice advice
                                ? new Mend.Advice(advice.message().renaming(renamed))
                                : mend)
                        .toList());
    }

    /** A copy without the mends that are commands, for where those would not help or are offered in another way. */
    public Fault withoutCommands() {
        return new Fault(
                places,
                argument,
                index,
                cause,
                mends.stream().filter(Mend.Advice.class::isInstance).toList());
    }

    public Fault plus(Mend mend) {
        List<Mend> more = new ArrayList<>(mends);
        more.add(mend);
        return new Fault(places, argument, index, cause, more);
    }

    /** As a terminal prints it. */
    @Override
    public String toString() {
        return places.stream().map(place -> place + ": ").collect(Collectors.joining())
                + cause
                + mends.stream().map(mend -> " " + mend).collect(Collectors.joining());
    }
}
