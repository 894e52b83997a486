package peril.app.views.console;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.play.Event;
import peril.text.English;

/** One day of a crowd's log: how many met with each thing worth keeping. */
final class CrowdTally {
    private final Map<String, Set<String>> highlights = new LinkedHashMap<>();
    private String first = "";
    private int lines;

    void add(Event event) {
        event.highlights()
                .forEach(said -> highlights
                        .computeIfAbsent(said.text(), missing -> new HashSet<>())
                        .add(event.who()));
        first = lines++ == 0 ? event.who() + ": " + event.text() : first;
    }

    @Override
    public String toString() {
        if (highlights.isEmpty()) {
            return first + (lines == 1 ? "" : " And " + English.counted(lines - 1, "more line") + ".");
        }
        return English.capital(highlights.entrySet().stream()
                .map(each ->
                        each.getKey().replace('-', ' ') + ": " + each.getValue().size())
                .collect(Collectors.joining("; ", "", ".")));
    }
}
