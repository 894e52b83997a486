package peril.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that is wrong with what a user gave.
 *
 * @param places from the outermost; there are two when a script's line names a pack that has the fault
 * @param argument the argument or option at fault, such as {@code WHO} or {@code --for}; empty if it is no one of them
 */
public record Fault(List<Place> places, String argument, Message cause, List<Mend> mends) {
    public Fault {
        places = List.copyOf(places);
        mends = List.copyOf(mends);
    }

    /** At this place, unless it has one already: the innermost is the one kept. */
    public Fault at(Place place) {
        return places.isEmpty() ? within(place) : this;
    }

    /** Inside this place, keeping any of its own. */
    public Fault within(Place place) {
        return new Fault(Stream.concat(Stream.of(place), places.stream()).toList(), argument, cause, mends);
    }

    /** About this argument, unless it names one already. */
    public Fault about(String name) {
        return argument.isEmpty() ? new Fault(places, name, cause, mends) : this;
    }

    public Fault plus(Mend mend) {
        List<Mend> more = new ArrayList<>(mends);
        more.add(mend);
        return new Fault(places, argument, cause, more);
    }

    /** As a terminal prints it. */
    @Override
    public String toString() {
        return places.stream().map(place -> place.label() + ": ").collect(Collectors.joining())
                + cause
                + mends.stream().map(mend -> " " + mend).collect(Collectors.joining());
    }
}
