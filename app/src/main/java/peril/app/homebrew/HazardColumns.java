package peril.app.homebrew;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.app.imports.document.Datum;
import peril.app.imports.table.Headings;
import peril.app.imports.table.TableRow;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.UserText;

/** The columns of a spreadsheet of diseases or poisons, and the keys of a pack that a row of them gives. */
final class HazardColumns {
    static final String NAME = "name";
    static final String KIND = "kind";
    static final String DOSE = "dose";
    static final String DAMAGE = "damage";
    static final String DOSED_POISON = UserText.word(HazardKind.DOSED_POISON);
    static final List<String> EFFECTS = List.of("initial", "secondary");

    private static final String ROUTES = "routes";
    private static final String TYPE = "type";
    private static final String SAVE = "save";
    private static final String DC = "dc";
    private static final String INCUBATION = "incubation";
    static final String CURE = "cure";
    static final String TEXT = "text";
    private static final String THRESHOLD = "threshold";
    private static final String DISEASE = UserText.word(HazardKind.DISEASE);
    private static final String POISON = UserText.word(HazardKind.POISON);
    private static final Pattern ROUTE_AND_DC = Pattern.compile("(?i)(.*?)[ ,;(]{0,3}\\b(?:DC ?)?(\\d+)\\)?");
    private static final Pattern SUCCESSES = Pattern.compile(
            "(?i)(\\d+)(?: consecutive)?(?: successful)?(?: saves?| success(?:es)?)?(?: in a row)?\\.?");
    private static final Pattern SAVE_AND_DC = Pattern.compile(
            "(?i)(?:DC ?(?=\\d+ [a-z]))?(\\d*) ?(fort(?:itude)?|ref(?:lex)?|will)?\\.?(?: save)?[ ,(]{0,2}(?:DC)? ?(\\d*)\\)?");
    private static final Set<String> NUMBERS = Set.of(DC, SAVE, THRESHOLD, DAMAGE, "rounds", "skills", "stats");

    /** The keys that a row can give, in a pack's order, with their headings. */
    private static final List<Map.Entry<String, String>> KEYS = List.of(
            Map.entry(
                    NAME,
                    "name, disease, diseases, disease name, poison, poisons, poison name, hazard, affliction, toxin, venom"),
            Map.entry(TEXT, "text, description, notes, note, caught from"),
            Map.entry("symptoms", "symptoms, signs"),
            Map.entry("source", "source, book"),
            Map.entry(ROUTES, "route, routes, infection, vector, delivery, transmission, method"),
            Map.entry(SAVE, "save, saving throw"),
            Map.entry(
                    DC,
                    "dc, infection dc, type dc, save dc, fort dc, fortitude dc, fort save dc, fortitude save dc, fort save, fort, fortitude"),
            Map.entry(INCUBATION, "incubation, incubation period, incubation time, onset"),
            Map.entry("initial", "initial, initial damage, initial effect, primary, primary damage"),
            Map.entry("secondary", "secondary, secondary damage, secondary effect"),
            Map.entry("delay", "delay"),
            Map.entry("interval", "interval, frequency"),
            Map.entry(CURE, "cure, cured by, saves to cure, recovery"),
            Map.entry("wasting", "wasting"),
            Map.entry("gorging", "gorging"),
            Map.entry("contagious", "contagious"),
            Map.entry("treatable", "treatable"));

    private static final List<Map.Entry<String, String>> DOSE_KEYS = List.of(
            Map.entry(THRESHOLD, "threshold, resistance"),
            Map.entry(DAMAGE, "damage, effect, each round, damage per round"),
            Map.entry("rounds", "rounds"),
            Map.entry("condition", "condition"),
            Map.entry("skills", "skills, skill handicap, skill penalty"),
            Map.entry("stats", "stats, stat tests, stat handicap, stat penalty"));

    static final Headings<String> HEADINGS = headings();

    private HazardColumns() {}

    private static Headings<String> headings() {
        Map<String, String> spellings =
                new HashMap<>(Map.of("id", "id", KIND, "kind, category", TYPE, "type", DOSE, "dose"));
        Stream.concat(KEYS.stream(), DOSE_KEYS.stream()).forEach(key -> spellings.put(key.getKey(), key.getValue()));
        return Headings.of(NAME, spellings, "Name, Routes, DC, Incubation, Initial, Secondary");
    }

    static boolean isDose(TableRow<String> row) {
        return !row.get(THRESHOLD).isBlank();
    }

    static Map<String, Datum> dose(TableRow<String> row) {
        return inOrder(DOSE_KEYS, filled(row));
    }

    /** The hazard's own keys, {@code kind} first. */
    static Map<String, Datum> keys(TableRow<String> row, String nameHeading) {
        Map<String, Datum> cells = filled(row);
        // Under Type, books print the route and the DC; people also keep the kind there.
        Datum type = cells.get(TYPE);
        if (type != null) {
            agree(cells, HazardKind.words().contains(Rulebook.id(type.text())) ? KIND : ROUTES, type);
        }
        findDc(cells);
        boolean disease =
                nameHeading.contains(DISEASE) || (!nameHeading.contains(POISON) && cells.containsKey(INCUBATION));
        Datum kind = cells.getOrDefault(KIND, new Datum(row.place(), disease ? DISEASE : POISON));
        Map<String, Datum> keys = new LinkedHashMap<>();
        keys.put(KIND, new Datum(kind.place(), isDose(row) ? DOSED_POISON : Rulebook.id(kind.text())));
        for (String effect : isDose(row) ? List.<String>of() : EFFECTS) {
            if (row.values().containsKey(effect)) {
                cells.putIfAbsent(effect, new Datum(row.place(), "none"));
            } else if (cells.containsKey(DAMAGE)) {
                cells.put(effect, row.get(DAMAGE));
            }
        }
        findCure(cells, !isDose(row) && Rulebook.id(kind.text()).equals(DISEASE));
        keys.putAll(inOrder(KEYS, cells));
        return keys;
    }

    /** "Inhaled DC 16", "Will DC 14", "Fort 12": the DC may share a cell with the route or the save. */
    private static void findDc(Map<String, Datum> cells) {
        for (String key : List.of(DC, SAVE)) {
            Datum cell = cells.get(key);
            Matcher both = SAVE_AND_DC.matcher(cell == null ? "" : cell.text());
            if (cell != null
                    && both.matches()
                    && (both.group(1).isEmpty() || both.group(3).isEmpty())) {
                cells.remove(key);
                String dc = both.group(1) + both.group(3);
                if (!dc.isEmpty()) {
                    agree(cells, DC, new Datum(cell.place(), dc));
                }
                // Fortitude is the default, which also knows what it is against.
                if (both.group(2) != null && !UserText.key(both.group(2)).startsWith("fort")) {
                    cells.putIfAbsent(SAVE, new Datum(cell.place(), UserText.key(both.group(2))));
                }
            }
        }
        for (String key : List.of(DC, ROUTES)) {
            Datum cell = cells.get(key);
            Matcher both = ROUTE_AND_DC.matcher(cell == null ? "" : cell.text());
            if (cell != null && both.matches() && both.group(1).matches("\\p{L}\\D*")) {
                cells.remove(key);
                agree(cells, ROUTES, new Datum(cell.place(), both.group(1)));
                agree(cells, DC, new Datum(cell.place(), both.group(2)));
            }
        }
    }

    /** Two cells may give one key only if they say the same. */
    private static void agree(Map<String, Datum> cells, String key, Datum cell) {
        Datum other = cells.putIfAbsent(key, cell);
        if (other != null && !UserText.key(other.text()).equals(UserText.key(cell.text()))) {
            throw new Refusal(
                            "This gives the " + key + " as " + Refusal.quote(cell.text()) + ", but " + other.place()
                                    + " has " + Refusal.quote(other.text()) + ".",
                            "Keep one.")
                    .at(cell.place());
        }
    }

    /** A disease is cured by a count of saves. Any other cure is for the GM to play, so it goes on the card. */
    private static void findCure(Map<String, Datum> cells, boolean disease) {
        Datum cure = cells.remove(CURE);
        if (cure == null) {
            return;
        }
        Matcher count = SUCCESSES.matcher(cure.asNumber().text());
        if (disease && count.matches()) {
            cells.put(CURE, new Datum(cure.place(), count.group(1)));
        } else {
            cells.merge(
                    TEXT,
                    new Datum(cure.place(), "Cure: " + cure.text()),
                    (text, more) -> new Datum(text.place(), text.text() + " " + more.text()));
        }
    }

    /** A fault for each filled cell that only a dose can use, if the row is not a dose. */
    static List<Fault> misplacedDoseCells(TableRow<String> row) {
        return Stream.concat(Stream.of(DOSE), DOSE_KEYS.stream().map(Map.Entry::getKey))
                .filter(key ->
                        !isDose(row) && !key.equals(DAMAGE) && !row.get(key).isBlank())
                .map(key -> Fault.of(
                                "Only a dose has this.",
                                "Give the row a Threshold, or move this to its effect or notes.")
                        .at(row.get(key).place()))
                .toList();
    }

    private static Map<String, Datum> filled(TableRow<String> row) {
        Map<String, Datum> cells = new HashMap<>(row.values());
        cells.values().removeIf(Datum::isBlank);
        cells.replaceAll((key, cell) -> NUMBERS.contains(key) ? cell.asNumber() : cell);
        return cells;
    }

    private static Map<String, Datum> inOrder(List<Map.Entry<String, String>> keys, Map<String, Datum> cells) {
        Map<String, Datum> kept = new LinkedHashMap<>();
        keys.stream().map(Map.Entry::getKey).filter(cells::containsKey).forEach(key -> kept.put(key, cells.get(key)));
        kept.values().removeIf(cell -> cell.text().isBlank());
        return kept;
    }
}
