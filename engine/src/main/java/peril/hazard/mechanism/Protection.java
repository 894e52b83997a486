package peril.hazard.mechanism;

import java.util.List;
import peril.creature.Body;

/**
 * What keeps off surroundings, if it is worn or had at that moment.
 *
 * @param words any one of these is enough
 * @param interval with it, the damage still lands this often; 0 if it never does
 */
public record Protection(List<String> words, long interval) {
    /** The name of what protects this creature; empty if nothing does. */
    String of(Body body) {
        for (String word : words) {
            String name = body.protection(word);
            if (!name.isEmpty()) {
                return name;
            }
        }
        return "";
    }
}
