package peril.hazard;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.units.Measure;

/** A row of a pack. Given values for its options, it yields an {@link Exposure}. */
public final class Hazard {
    /** The name under which a pack's cases see whether {@code --for} or {@code --daily} was given. */
    public static final String TIMED = "timed";

    /** The name under which {@code --secret} is kept among the options. No pack can declare it. */
    public static final String SECRET = "#secret";

    /** The name under which {@code --secret=no} is kept among the options. */
    public static final String OPEN = "#open";

    /** The names under which {@link Exposure#source}, and points added to the DC, are kept among the options. */
    public static final String SOURCE = "#by";

    public static final String HARDER = "#dc-plus";

    private static final int MOST_REMEMBERED = 256;

    /**
     * The words on a hazard's card. Any may be empty.
     *
     * @param category what a GM would call it: its kind, or {@code poison} or {@code disease} where the kind may be either
     * @param text what it is, and where it is met
     * @param examples choices of options that between them show its figures
     */
    public record Card(
            String name,
            String category,
            String pack,
            boolean builtIn,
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
    private final @Nullable GameSystem game;
    private final Map<String, Hazard> rows;
    private final Card card;
    private final Role role;
    private final List<Option> options;
    private final BiFunction<Hazard, Map<String, String>, Exposure> binder;
    // A long script repeats a few choices; reading the row again for each line would cost a fifth of its time.
    private final Map<Map<String, String>, Exposure> remembered = new ConcurrentHashMap<>();
    private final Map<Double, Exposure> byTemperature = new ConcurrentHashMap<>();

    /**
     * @param game the game whose row this is; null if it is for any
     * @param rows every row with this id, including this one, by the id of its game; the key is empty for the
     *     shared row
     */
    public Hazard(
            String id,
            String kind,
            @Nullable GameSystem game,
            Map<String, Hazard> rows,
            Card card,
            Role role,
            List<Option> options,
            BiFunction<Hazard, Map<String, String>, Exposure> binder) {
        this.id = id;
        this.kind = kind;
        this.game = game;
        this.rows = rows;
        this.card = card;
        this.role = role;
        this.options = List.copyOf(options);
        this.binder = binder;
    }

    public String id() {
        return id;
    }

    public String kind() {
        return kind;
    }

    /** The game whose row this is; null if it is for any. */
    public @Nullable GameSystem game() {
        return game;
    }

    /** Every row of this id. */
    public Collection<Hazard> rows() {
        return Collections.unmodifiableCollection(rows.values());
    }

    /** The row that a creature of this game meets: the game's own, or else the one for any game, or else another game's. */
    public Hazard in(GameSystem played) {
        Hazard own = rows.get(played.id());
        return own != null ? own : rows.getOrDefault("", this);
    }

    /** Whether it is written for this game. Homebrew that names no system is written for the usual one. */
    public boolean isOwnIn(GameSystem played) {
        if (game != null) {
            return game.equals(played);
        }
        return card.builtIn()
                ? played.packs().contains(card.pack())
                : played.equals(Games.played().get(0));
    }

    /**
     * Whether a GM of this game should be offered it. That is so if it is the game's own, or is homebrew for no
     * particular game that can affect its characters. A game with no pack of its own is offered the built-in rows
     * that can.
     */
    public boolean belongsIn(GameSystem played) {
        return isOwnIn(played)
                || (game == null
                        && (!card.builtIn() || played.packs().isEmpty())
                        && with(card.firstExample())
                                .obstacle(Sheet.of("", played, Map.of(Stat.HP, 1)))
                                .isEmpty());
    }

    /** The options that the rows for these games take between them. */
    public List<Option> options(Collection<GameSystem> games) {
        Map<String, Option> all = new LinkedHashMap<>();
        games.forEach(played -> in(played)
                .options
                .forEach(option -> all.merge(option.name(), option, (one, other) -> one.required() ? one : other)));
        return List.copyOf(all.values());
    }

    public Role role() {
        return role;
    }

    /** As the weather brings it at so many degrees Fahrenheit. */
    public Exposure atTemperature(double degrees) {
        if (byTemperature.size() >= MOST_REMEMBERED) {
            byTemperature.clear();
        }
        return byTemperature.computeIfAbsent(degrees, missing -> {
            Map<String, String> typed = new HashMap<>(Map.of(SOURCE, Role.WEATHER));
            options.stream()
                    .filter(option -> option.type() == Option.Type.TEMPERATURE)
                    .forEach(option ->
                            typed.put(option.name(), Measure.TEMPERATURE.say(Math.max(Climate.COLDEST, degrees))));
            return with(typed);
        });
    }

    public Card card() {
        return card;
    }

    public List<Option> options() {
        return options;
    }

    /**
     * The options that a card or a form shows. If there is an onset, the incubation is hidden, since it means the
     * same.
     */
    public static List<Option> offered(List<Option> options) {
        boolean hasOnset = options.stream().anyMatch(option -> option.name().equals("onset"));
        return options.stream()
                .filter(option -> !hasOnset || !option.name().equals("incubation"))
                .toList();
    }

    /** Checks the options as typed, fills in defaults, and works out the figures. */
    public Exposure with(Map<String, String> typed) {
        List<String> names = options.stream().map(Option::name).toList();
        SortedMap<String, String> values = new TreeMap<>();
        typed.forEach((name, value) -> {
            if (name.equals(TIMED) || name.startsWith("#")) {
                values.put(name, value);
            } else if (!names.contains(name)) {
                throw Spelling.unknownOption("option of " + id, name, names);
            }
        });
        for (Option option : options) {
            String value = typed.getOrDefault(option.name(), fallback(option, typed));
            if (!value.isEmpty()) {
                values.put(option.name(), option.check(value));
            } else if (option.required()) {
                throw new Refusal(
                                Message.of(id + " needs ", option, "."),
                                Mend.syntax("Add " + option.usage() + ".", "Fill it in."))
                        .about(option.typed());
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

    /** An option's default, unless the typed temperature selects another of its choices. */
    private String fallback(Option option, Map<String, String> typed) {
        Role.Choice choice = role.choice();
        return choice != null
                        && option.choices().contains(choice.word())
                        && options.stream()
                                .filter(each ->
                                        each.type() == Option.Type.TEMPERATURE && typed.containsKey(each.name()))
                                .anyMatch(
                                        each -> Measure.fahrenheit(typed.getOrDefault(each.name(), "")) > choice.over())
                ? choice.word()
                : option.fallback();
    }

    @Override
    public String toString() {
        return id;
    }

    /** Whether it is what a monster or a trap does to one victim. */
    public boolean isAction() {
        return kind().equals("action");
    }
}
