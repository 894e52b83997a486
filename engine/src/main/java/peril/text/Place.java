package peril.text;

import java.util.List;

/**
 * Where in a user's file a fault lies.
 *
 * @param label as the user is told it, such as {@code trek.peril:7}
 * @param file empty if it is not known apart from the label
 * @param line counted from 1; 0 if it is not known
 * @param path the keys and list positions that lead to it, in a file that has those
 */
public record Place(String label, String file, int line, List<String> path) {
    public Place {
        path = List.copyOf(path);
    }

    public static Place of(String label) {
        return new Place(label, "", 0, List.of());
    }
}
