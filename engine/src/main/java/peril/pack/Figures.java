package peril.pack;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.character.Condition;
import peril.character.Effect;
import peril.character.Stat;
import peril.character.Target;
import peril.dice.Span;
import peril.hazard.Catching;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.Save;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.Typed;
import peril.units.Durations;

/** A hazard's row with its options chosen, and the readings that several kinds share. */
record Figures(Row row, Map<String, String> options, Rulebook rulebook) {
    static final List<String> ROUTES = List.of("inhaled", "ingested", "injury", "contact");
    static final Option NO_SAVE = Option.of("no-save", Option.Type.FLAG, "Skip the save on exposure.");
    static final Field ROUTES_FIELD = Field.optional(
            "routes",
            Field.Type.WORDS,
            "",
            "How it gets in: " + String.join(", ", ROUTES) + ". The first is the default.");
    static final Field DC = Field.needed("dc", Field.Type.NUMBER, "15", "The base DC, which --dc replaces.");
    static final Field DC_PLUS = Field.number("dc-plus", 0, "Added to the base DC, such as an option's steps.");
    static final Field HIT = Field.flag("hit", false, "Whether its damage can be massive.");

    static final Field IMMUNITY = Field.text("protection", "", "What makes a character immune.");
    private static final int HIGHEST_DC = 1000;
    private static final Pattern BETWEEN_ROUTES = Pattern.compile("/| or | and |^(?:or|and) ");
    private static final Pattern NO_WAIT = Pattern.compile("0|-|immediate(ly)?|instant|at once");

    static Field save(String fallback) {
        return Field.text(
                "save",
                fallback,
                "What is rolled: fort, fort:poison, reflex, will, or an ability such as con for a check.");
    }

    /** The options of whatever is caught by a route. */
    static List<Option> catchingOptions(Row row) {
        List<String> routes = routes(row);
        List<String> choices =
                Stream.concat(routes.stream(), ROUTES.stream()).distinct().toList();
        return routes.isEmpty()
                ? List.of(NO_SAVE)
                : List.of(Option.choice("route", choices, routes.get(0), "How it gets in."), NO_SAVE);
    }

    private static List<String> routes(Row row) {
        return row
                .words(
                        "routes",
                        typed -> BETWEEN_ROUTES
                                .splitAsStream(Typed.key(typed))
                                .filter(word -> !word.isEmpty())
                                .map(word -> route(word.strip()))
                                .toList())
                .stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private static String route(String word) {
        if (!ROUTES.contains(word)) {
            throw Spelling.unknown("route", word, ROUTES);
        }
        return word;
    }

    Catching catching() {
        return new Catching(
                routes(row),
                options.getOrDefault("route", ""),
                Option.YES.equals(options.get(NO_SAVE.name())),
                row.word("protection"));
    }

    Effect effect(String key) {
        return effect(row, key);
    }

    Effect effect(Row from, String key) {
        return from.read(key, text -> Effect.parse(text, this::condition), () -> Effect.NOTHING);
    }

    /** The effect of a hazard that may have no save, and so nothing to roll a star against. */
    Effect effect(Row from, String key, boolean hasSave) {
        Effect effect = effect(from, key);
        if (!hasSave && effect.parts().stream().anyMatch(part -> part instanceof Effect.Sap sap && sap.star())) {
            from.fault(
                    key,
                    "A * calls for a second save, and this has no save. Remove it, or write drain, as in 1 Con drain.");
        }
        return effect;
    }

    /** A condition need not be declared. */
    Condition condition(String typed) {
        Condition condition = rulebook.condition(typed);
        if (!rulebook.conditions().containsKey(condition.id())) {
            row.faults().undeclared(condition.id());
        }
        return condition;
    }

    Save save() {
        Target target = row.read("save", text -> {
            Target parsed = Target.parse(text);
            if (parsed.stat() == Stat.ENDURANCE) {
                throw new Refusal("Poison resistance is not rolled. Use kind: dosed-poison, or name a save.");
            }
            return parsed;
        });
        String given = options.get("dc");
        int dc = dc(row);
        return new Save(
                target,
                (given == null ? dc : Typed.whole(given, "--dc", 0, HIGHEST_DC))
                        + row.number("dc-plus", -HIGHEST_DC, Typed.LARGEST));
    }

    /** Books print "DC 15". */
    static int dc(Row row) {
        return row.read(
                "dc",
                text -> Typed.whole(
                        text.regionMatches(true, 0, "DC", 0, 2) ? text.substring(2) : text, "dc", 0, HIGHEST_DC));
    }

    /** The save of a kind that may have none. */
    @Nullable
    Save saveIfAny() {
        if (row.has("save") != row.has("dc")) {
            row.fault(row.has("dc") ? "dc" : "save", "A save and a dc go together. Give both, or neither.");
        }
        return row.has("save") && row.has("dc") ? save() : null;
    }

    /** Notes any of these keys that is given though there is no save. */
    void needSave(String... keys) {
        for (String key : keys) {
            if (row.has(key) && !row.has("save") && !row.has("dc")) {
                row.fault(key, key + " means nothing without a save. Add save and dc, or remove it.");
            }
        }
    }

    /** A field's time, unless the option of the same name replaces it. */
    Span span(String key) {
        Span span = row.read(key, text -> NO_WAIT.matcher(Typed.key(text)).matches() ? Span.NONE : Span.parse(text));
        String given = options.get(key);
        return given == null ? span : Span.fixed(Durations.parse(given));
    }
}
