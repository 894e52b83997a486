package peril.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.Refusal;
import peril.text.UserText;

/** The words that a new pack defines. A built-in row that uses one may now mean something else, or nothing. */
final class ReusedWords {
    private static final Set<String> PROSE = Set.of("name", "text", "symptoms", "source", "rulings", "reminder");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d']+");
    private static final int MOST_WORDS = 4;

    private final Node root;
    private final Map<String, Node> defined = new HashMap<>();

    ReusedWords(Pack pack) {
        this.root = pack.root();
        root.fields()
                .values()
                .forEach(table -> table.fields().forEach((id, row) -> {
                    defined.put(id, row);
                    new Row(row, Format.HAZARD, new Faults())
                            .words("aliases", Rulebook::id)
                            .forEach(alias -> defined.put(alias, row));
                }));
    }

    /** The first of them that these keys use. */
    Optional<String> usedIn(Node keys) {
        if (keys.shape() != Node.Shape.TEXT) {
            List<Node> below = new ArrayList<>(keys.items());
            keys.fields().forEach((key, value) -> {
                if (!PROSE.contains(key)) {
                    below.add(value);
                }
            });
            return below.stream().map(this::usedIn).flatMap(Optional::stream).findFirst();
        }
        String[] words = BETWEEN_WORDS.split(UserText.key(keys.text()), -1);
        for (int first = 0; first < words.length; first++) {
            String id = words[first];
            for (int next = first + 1;
                    !defined.containsKey(id) && next < Math.min(words.length, first + MOST_WORDS);
                    next++) {
                id = id + "-" + words[next];
            }
            if (defined.containsKey(id)) {
                return Optional.of(id);
            }
        }
        return Optional.empty();
    }

    /** Reports faults in built-in rows against the new pack, since those rows were sound without it. */
    void blame(Faults faults) {
        Set<Optional<String>> told = new HashSet<>();
        for (Faults.Excused fault : faults.unexplained()) {
            Optional<String> word = usedIn(fault.where());
            if (told.add(word)) {
                faults.add(
                        word.map(defined::get).orElse(root),
                        fault.refusal()
                                .map(why -> why.after("This breaks a built-in rule"
                                        + word.map(id -> " that uses " + Refusal.quote(id))
                                                .orElse("")
                                        + ". Choose another id, or take back the change. That rule would fail with:")));
            }
        }
    }
}
