package peril.hazard;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import peril.text.Refusal;
import peril.text.Spelling;

/** A row of a pack. Given values for its options, it yields an {@link Exposure}. */
public final class Hazard {
    /** The name under which a pack's cases see whether {@code --for} or {@code --daily} was given. */
    public static final String TIMED = "timed";

    private static final int MOST_REMEMBERED = 256;

    /**
     * The words on a hazard's card. Any may be empty.
     *
     * @param text what it is, and where it is met
     * @param examples choices of options that between them show its figures
     */
    public record Card(
            String name,
            String pack,
            String source,
            String text,
            String symptoms,
            List<String> rulings,
            List<Map<String, String>> examples) {
        public Map<String, String> firstExample() {
            return examples.stream().findFirst().orElse(Map.of());
        }
    }

    private final String id;
    private final String kind;
    private final Card card;
    private final List<Option> options;
    private final BiFunction<Hazard, Map<String, String>, Exposure> binder;
    // A long script repeats a few choices; reading the row again for each line would cost a fifth of its time.
    private final Map<Map<String, String>, Exposure> remembered = new ConcurrentHashMap<>();

    public Hazard(
            String id,
            String kind,
            Card card,
            List<Option> options,
            BiFunction<Hazard, Map<String, String>, Exposure> binder) {
        this.id = id;
        this.kind = kind;
        this.card = card;
        this.options = List.copyOf(options);
        this.binder = binder;
    }

    public String id() {
        return id;
    }

    public String kind() {
        return kind;
    }

    public Card card() {
        return card;
    }

    public List<Option> options() {
        return options;
    }

    /** Checks the options as typed, fills in defaults, and works out the figures. */
    public Exposure with(Map<String, String> typed) {
        List<String> names = options.stream().map(Option::name).toList();
        SortedMap<String, String> values = new TreeMap<>();
        typed.forEach((name, value) -> {
            if (name.equals(TIMED)) {
                values.put(name, value);
            } else if (!names.contains(name)) {
                throw Spelling.unknown(
                        "option of " + id,
                        "--" + name,
                        names.stream().map(known -> "--" + known).toList());
            }
        });
        for (Option option : options) {
            String value = typed.getOrDefault(option.name(), option.fallback());
            if (!value.isEmpty()) {
                values.put(option.name(), option.check(value));
            } else if (option.required()) {
                throw new Refusal(id + " needs --" + option.name() + ". Add " + option.usage() + ".");
            }
        }
        Exposure exposure = remembered.get(values);
        if (exposure == null) {
            exposure = binder.apply(this, Collections.unmodifiableSortedMap(values));
            if (remembered.size() >= MOST_REMEMBERED) {
                remembered.clear();
            }
            remembered.put(values, exposure);
        }
        return exposure;
    }

    @Override
    public String toString() {
        return id;
    }
}
