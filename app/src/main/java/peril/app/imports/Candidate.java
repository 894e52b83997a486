package peril.app.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.draft.Draft;
import peril.text.UserText;

/**
 * A character in the files.
 *
 * @param choice what picks this one alone: the name, with a number if the files have it more than once
 */
record Candidate(Draft draft, String choice) {
    static List<Candidate> of(List<Draft> drafts) {
        Map<String, Long> counts = drafts.stream()
                .collect(
                        Collectors.groupingBy(draft -> UserText.key(draft.name().text()), Collectors.counting()));
        Map<String, Integer> numbers = new HashMap<>();
        List<Candidate> candidates = new ArrayList<>();
        for (Draft draft : drafts) {
            String name = draft.name().text();
            String key = UserText.key(name);
            String choice = name;
            if (counts.getOrDefault(key, 0L) > 1) {
                do {
                    choice = name + " (" + numbers.merge(key, 1, Integer::sum) + ")";
                } while (counts.containsKey(UserText.key(choice)));
            }
            candidates.add(new Candidate(draft, UserText.printable(choice)));
        }
        return candidates;
    }

    String name() {
        return draft.name().text();
    }

    /**
     * The keys by which the GM can pick it. Its original name in the file is one, unless that is another
     * candidate's choice.
     */
    Stream<String> keys(Set<String> choices) {
        Stream<String> former = Stream.of(UserText.key(draft.nameInFile())).filter(key -> !choices.contains(key));
        return Stream.concat(Stream.of(choice, name()).map(UserText::key), former);
    }
}
