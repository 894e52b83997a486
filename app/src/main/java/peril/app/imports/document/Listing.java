package peril.app.imports.document;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.text.Fault;
import peril.text.Refusal;

/** Keeps reports and refusals to a length that can be read. */
public final class Listing {
    private static final int MOST = 30;

    private Listing() {}

    public static String of(Collection<String> things) {
        return of(things, ", ");
    }

    public static String of(Collection<String> things, String between) {
        return things.stream().limit(MOST).collect(Collectors.joining(between))
                + (things.size() > MOST ? " and " + (things.size() - MOST) + " more" : "");
    }

    public static void refuseAny(List<Fault> faults) {
        refuseAny(faults, List.of());
    }

    public static void refuseAny(List<Fault> faults, List<Fault> advice) {
        if (!faults.isEmpty()) {
            Stream<Fault> more = Stream.of(Fault.of("And " + (faults.size() - MOST) + " more faults."))
                    .filter(line -> faults.size() > MOST);
            throw new Refusal(Stream.of(faults.stream().limit(MOST), more, advice.stream())
                    .flatMap(lines -> lines)
                    .toList());
        }
    }
}
