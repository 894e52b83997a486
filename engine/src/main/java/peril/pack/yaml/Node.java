package peril.pack.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import peril.text.Place;

/** A piece of a pack with its place: text, a list of {@code items}, or a map of {@code fields}. */
public record Node(String file, int line, Shape shape, String text, List<Node> items, Map<String, Node> fields) {
    public enum Shape {
        TEXT,
        LIST,
        MAP
    }

    public static Node text(String file, int line, String text) {
        return new Node(file, line, Shape.TEXT, text, List.of(), Map.of());
    }

    public static Node map(String file, int line, Map<String, Node> fields) {
        return new Node(file, line, Shape.MAP, "", List.of(), fields);
    }

    Node onLine(int other) {
        return new Node(file, other, shape, text, items, fields);
    }

    /** The same values, with any fault in them laid at another place. */
    public Node movedTo(Node other) {
        return placed(other.file, own -> other.line);
    }

    /** The same values on the same lines, under another file's name. */
    public Node inFile(String other) {
        return placed(other, own -> own);
    }

    private Node placed(String other, IntUnaryOperator lines) {
        Map<String, Node> moved = new LinkedHashMap<>();
        fields.forEach((key, cell) -> moved.put(key, cell.placed(other, lines)));
        return new Node(
                other,
                lines.applyAsInt(line),
                shape,
                text,
                items.stream().map(item -> item.placed(other, lines)).toList(),
                moved);
    }

    public Place place() {
        return new Place(file, line);
    }

    /** The keys, and the positions in lists, that lead to the last value to begin on or before this line. */
    public List<String> pathTo(int wanted) {
        Map<String, Node> below = new LinkedHashMap<>(fields);
        for (int i = 0; i < items.size(); i++) {
            below.put(Integer.toString(i), items.get(i));
        }
        return below.entrySet().stream()
                .filter(each -> each.getValue().line <= wanted)
                .reduce((earlier, later) -> later)
                .map(last -> Stream.concat(Stream.of(last.getKey()), last.getValue().pathTo(wanted).stream())
                        .toList())
                .orElse(List.of());
    }

    boolean isBlank() {
        return shape == Shape.TEXT && text.isEmpty();
    }

    /** How many pieces of text are below here. */
    public int size() {
        int size = shape == Shape.TEXT ? 1 : 0;
        for (Node below : shape == Shape.LIST ? items : fields.values()) {
            size += below.size();
        }
        return size;
    }

    /** Every piece of text below here, by its path. */
    public void flatten(String path, Map<String, String> into) {
        if (shape == Shape.TEXT) {
            into.put(path, text);
        }
        for (int i = 0; i < items.size(); i++) {
            items.get(i).flatten(path + " " + (i + 1), into);
        }
        fields.forEach((key, cell) -> cell.flatten(path.isEmpty() ? key : path + " " + key, into));
    }
}
