package peril.pack.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.hazard.Rulebook;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * Reads the keys of one map. A bad value is noted as a fault and replaced by the field's example, so that reading
 * goes on and finds any further faults.
 */
public final class Row {
    private static final int MOST_GROUPS = 1000;
    private static final int MOST_GUESSED = 50;

    private final Node cell;
    private final List<Field> fields;
    private final Faults faults;
    private final UnaryOperator<String> fillIn;

    public Row(Node cell, List<Field> fields, Faults faults) {
        this(cell, fields, faults, UnaryOperator.identity());
    }

    /** {@code fillIn} puts the chosen options' values into a field's text. */
    public Row(Node cell, List<Field> fields, Faults faults, UnaryOperator<String> fillIn) {
        this.cell = cell;
        this.fields = fields;
        this.faults = faults;
        this.fillIn = fillIn;
    }

    /** The same row, with its faults noted elsewhere. */
    public Row notingIn(Faults other) {
        return new Row(cell, fields, other, fillIn);
    }

    /** Notes any key that is not one of the fields. */
    public Row checked() {
        if (cell.shape() != Node.Shape.MAP && !cell.isBlank()) {
            faults.add(
                    cell,
                    "Keys and values are expected here.",
                    "Write them one to a line, like \"" + fields.get(0).name() + ": ...\".");
        }
        cell.fields().forEach((key, value) -> {
            if (find(key) == null && !faults.isFull()) {
                faults.add(value, UnknownKeys.unknown(key, value, names()));
            }
        });
        return this;
    }

    public boolean has(String key) {
        Node value = cell.fields().get(key);
        return value != null && !value.isBlank();
    }

    /** The value's cell, or the row's own if the key is absent. */
    public Node cell(String key) {
        return cell.fields().getOrDefault(key, cell);
    }

    public Faults faults() {
        return faults;
    }

    public void fault(String key, String cause, String mend) {
        fault(key, Message.of(cause), Mend.advice(mend));
    }

    /** For a fault that names keys, which a form calls by its own labels. */
    public void fault(String key, Message cause, Mend... mends) {
        faults.add(cell(key), new Refusal(cause, mends).about(key));
    }

    public <T> T read(String key, Function<String, T> parser) {
        return read(key, parser, () -> parser.apply(field(key).value()));
    }

    /**
     * Reads a key, using {@code standIn} if it is missing or bad. This is for a field whose own default may be
     * empty.
     */
    public <T> T read(String key, Function<String, T> parser, Supplier<T> standIn) {
        if (!isGiven(key)) {
            return standIn.get();
        }
        try {
            if (cell(key).shape() != Node.Shape.TEXT) {
                throw new Refusal(
                        key + " takes one value, not a list or map.", "Write it on one line, in quotes if need be.");
            }
            return parser.apply(fillIn.apply(cell(key).text()));
        } catch (Refusal refusal) {
            faults.add(cell(key), refusal);
            return standIn.get();
        }
    }

    public String text(String key) {
        return isGiven(key) && cell(key).shape() == Node.Shape.TEXT ? cell(key).text() : read(key, text -> text);
    }

    public String word(String key) {
        return read(key, Rulebook::id);
    }

    public int number(String key, int least, int most) {
        Function<String, Integer> parser = text -> new Range(least, most).read(text, Message.key(key));
        return field(key).value().isEmpty() ? read(key, parser, () -> least) : read(key, parser);
    }

    public boolean flag(String key) {
        return read(key, text -> UserText.yesOrNo(text, Message.key(key)));
    }

    public boolean isBeingAdded() {
        return faults.isBeingAdded(cell);
    }

    public long duration(String key) {
        return read(key, BookNotation::duration);
    }

    public long duration(String key, long absent) {
        return read(key, BookNotation::duration, () -> absent);
    }

    /** A list, or one line with commas. */
    public <T> List<T> words(String key, Function<String, T> parser) {
        List<T> words = new ArrayList<>();
        for (Node item : items(key)) {
            for (String word : item.text().split(",", -1)) {
                try {
                    if (word.isBlank()) {
                        throw new Refusal(
                                Message.of(Message.key(key), " has an empty or nested item."),
                                Mend.advice("Write a plain list, like ", Message.syntax("[a, b]", "a, b"), "."));
                    }
                    words.add(parser.apply(word.strip()));
                } catch (Refusal refusal) {
                    faults.add(item, refusal);
                }
            }
        }
        return List.copyOf(words);
    }

    /** A list of sentences, or one. */
    public List<String> sentences(String key) {
        items(key).stream()
                .filter(item -> item.shape() != Node.Shape.TEXT)
                .forEach(item ->
                        faults.add(item, key + " takes sentences.", "Put quotes round one that holds a colon."));
        return items(key).stream().map(Node::text).toList();
    }

    public Row group(String key) {
        return new Row(
                        has(key) ? cell(key) : Node.text(cell.file(), cell.line(), ""),
                        field(key).parts(),
                        faults,
                        fillIn)
                .checked();
    }

    /** A list of rows, one row, or rows under the numbers 1, 2, 3. */
    public List<Row> groups(String key) {
        Map<String, Node> keys = has(key) ? cell(key).fields() : Map.of();
        boolean numbered = !keys.isEmpty()
                && List.copyOf(keys.keySet())
                        .equals(IntStream.rangeClosed(1, keys.size())
                                .mapToObj(Integer::toString)
                                .toList());
        List<Node> items = numbered ? List.copyOf(keys.values()) : items(key);
        if (items.size() > MOST_GROUPS || (items.isEmpty() && field(key).required() && has(key))) {
            fault(key, Message.of(Message.key(key), " takes 1 to 1,000 rows."), Mend.advice("Add or remove some."));
        }
        return items.stream()
                .limit(MOST_GROUPS)
                .map(item -> new Row(item, field(key).parts(), faults, fillIn).checked())
                .toList();
    }

    /** The entries of a map whose keys are the author's own. */
    public Map<String, Node> table(String key) {
        if (!isGiven(key)) {
            return Map.of();
        }
        if (cell(key).shape() != Node.Shape.MAP) {
            fault(key, key + " takes names, each followed by a colon and its figures.", "Remove any dash before them.");
        }
        return cell(key).fields();
    }

    public List<Node> items(String key) {
        return !isGiven(key)
                ? List.of()
                : cell(key).shape() == Node.Shape.LIST ? cell(key).items() : List.of(cell(key));
    }

    /** Whether an unknown key is a misspelling of this one. If so, this one need not also be reported as missing. */
    public boolean hasMisspelt(String key) {
        return misspelt(key).isPresent();
    }

    public Optional<Node> misspelt(String key) {
        List<String> names = names();
        return cell.fields().entrySet().stream()
                .limit(MOST_GUESSED)
                .filter(stray -> !faults.isFull()
                        && !names.contains(stray.getKey())
                        && UnknownKeys.meant(stray.getKey(), names).equals(Optional.of(key)))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private boolean isGiven(String key) {
        if (has(key) || !field(key).required()) {
            return has(key);
        }

        if (!hasMisspelt(key) && (cell.shape() == Node.Shape.MAP || cell.isBlank())) {
            Field field = field(key);
            fault(
                    key,
                    Message.of(Message.key(key), " is missing."),
                    field.value().isEmpty()
                            ? Mend.advice("Add it. " + field.help())
                            : Mend.advice("Add it, like ", Message.key(key, field.value()), "."));
        }
        return false;
    }

    private List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    private Field field(String key) {
        return Objects.requireNonNull(find(key), key);
    }

    private @Nullable Field find(String key) {
        for (Field field : fields) {
            if (field.name().equals(key)) {
                return field;
            }
        }
        return null;
    }
}
