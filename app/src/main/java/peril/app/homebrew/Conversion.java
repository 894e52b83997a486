package peril.app.homebrew;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.app.imports.Datum;
import peril.app.imports.Headings;
import peril.app.imports.Table;
import peril.hazard.Hazard;
import peril.pack.Kind;
import peril.pack.Packs;
import peril.text.Refusal;
import peril.text.Typed;

/**
 * A pack made from a spreadsheet of diseases or poisons.
 *
 * @param report what was converted and ignored, a sentence to a line
 */
public record Conversion(String text, List<String> report) {
    private static final String NAME = "name";
    private static final String KIND = "kind";
    private static final String ROUTES = "routes";
    private static final String TYPE = "type";
    private static final String DAMAGE = "damage";
    private static final String INCUBATION = "incubation";
    private static final String DISEASE = Typed.word(Kind.DISEASE);
    private static final String POISON = Typed.word(Kind.POISON);
    private static final Pattern DC = Pattern.compile("(?i)\\(?\\bDC ?(\\d+)\\)?");
    private static final Pattern FAULT = Pattern.compile("(?m)^converted:(\\d+): ");

    /** Columns that go into the pack as they are, in this order, with their spellings. */
    private static final List<Map.Entry<String, String>> KEYS = List.of(
            Map.entry(
                    NAME,
                    "name, disease, diseases, disease name, poison, poisons, poison name, hazard, affliction, toxin"),
            Map.entry("text", "text, description, notes, note, caught from"),
            Map.entry("symptoms", "symptoms, signs"),
            Map.entry("source", "source, book"),
            Map.entry(ROUTES, "route, routes, infection, vector, delivery, transmission, method"),
            Map.entry("dc", "dc, save dc, fort dc, fortitude dc, fort save dc, fortitude save dc, fort save, save"),
            Map.entry(INCUBATION, "incubation, incubation period, incubation time, onset"),
            Map.entry("initial", "initial, initial damage, initial effect, primary, primary damage"),
            Map.entry("secondary", "secondary, secondary damage, secondary effect"),
            Map.entry("delay", "delay"),
            Map.entry("interval", "interval, frequency"),
            Map.entry("contagious", "contagious"),
            Map.entry("treatable", "treatable"));

    private static final Headings<String> HEADINGS = headings();

    private static Headings<String> headings() {
        Map<String, String> spellings = new HashMap<>(
                Map.of("id", "id", KIND, "kind, category", TYPE, "type, type/dc", DAMAGE, "damage, effect"));
        KEYS.forEach(key -> spellings.put(key.getKey(), key.getValue()));
        return Headings.of(NAME, spellings, "Name, Routes, DC, Incubation, Initial, Secondary");
    }

    /** Converts a CSV, TSV or XLSX file, or refuses with the row and column of each fault. */
    public static Conversion of(String file, byte[] bytes, String pack) {
        Table<String> table = Table.read(file, bytes, HEADINGS);
        Map<String, Map<String, String>> hazards = new LinkedHashMap<>();
        // The pack has one key to a line, so a line's number leads back to the cell that it came from.
        List<String> places = new ArrayList<>(List.of(file, file));
        List<String> changed = new ArrayList<>();
        Map<String, Integer> counts = new TreeMap<>();
        List<String> faults = new ArrayList<>();
        for (Table.Row<String> row : table.rows()) {
            Datum named =
                    row.get("id").isBlank() || row.get("id").text().matches("\\d+") ? row.get(NAME) : row.get("id");
            String id = PackText.id(named.text());
            if (id.isEmpty() || hazards.containsKey(id)) {
                faults.add(named.place() + ": "
                        + (id.isEmpty()
                                ? "This row has no name. Add one."
                                : id + " is in the table twice. Keep one, or rename one."));
                continue;
            }
            Map<String, Datum> keys = keys(row, Typed.key(table.heading(NAME)));
            String kind = Typed.key(keys.getOrDefault(KIND, named).text());
            counts.merge(kind, 1, Integer::sum);
            Hazard builtIn =
                    Packs.builtIn().hazards().get(Packs.builtIn().aliases().getOrDefault(id, id));
            if (builtIn != null && builtIn.kind().equals(kind)) {
                keys.remove(KIND);
                changed.add(id);
            }
            places.add(row.place());
            Map<String, String> texts = new LinkedHashMap<>();
            keys.forEach((key, cell) -> {
                texts.put(key, cell.text());
                places.add(cell.place());
            });
            hazards.put(id, texts);
        }
        String text = PackText.of(pack, hazards);
        check(text, places, faults);
        List<String> report = new ArrayList<>(List.of("Converted "
                + counts.entrySet().stream()
                        .map(count -> Typed.counted(count.getValue(), count.getKey()))
                        .collect(Collectors.joining(" and "))
                + "."));
        if (!changed.isEmpty()) {
            report.add("These change the built-in hazards of the same name: " + String.join(", ", changed) + ".");
        }
        report.addAll(table.remarks());
        return new Conversion(text, report);
    }

    private static Map<String, Datum> keys(Table.Row<String> row, String nameHeading) {
        Map<String, Datum> cells = new HashMap<>(row.values());
        cells.values().removeIf(Datum::isBlank);
        // Under Type, books print the route and the DC; people also keep the kind there.
        Datum type = cells.get(TYPE);
        if (type != null) {
            cells.putIfAbsent(List.of(DISEASE, POISON).contains(Typed.key(type.text())) ? KIND : ROUTES, type);
        }
        cells.computeIfPresent(KIND, (key, cell) -> new Datum(cell.place(), Typed.key(cell.text())));
        for (String key : List.of("dc", ROUTES)) {
            Datum cell = cells.get(key);
            Matcher dc = DC.matcher(cell == null ? "" : cell.text());
            if (cell != null && dc.find()) {
                Datum number = new Datum(cell.place(), dc.group(1));
                cells.put(
                        key,
                        key.equals(ROUTES)
                                ? new Datum(cell.place(), dc.replaceFirst("").replaceAll("[ ,;]+$", ""))
                                : number);
                cells.putIfAbsent("dc", number);
            }
        }
        cells.computeIfPresent(
                "dc", (key, cell) -> new Datum(cell.place(), cell.text().replaceFirst("[.,]0{1,2}$", "")));
        boolean disease =
                nameHeading.contains(DISEASE) || (!nameHeading.contains(POISON) && cells.containsKey(INCUBATION));
        Map<String, Datum> keys = new LinkedHashMap<>();
        keys.put(KIND, cells.getOrDefault(KIND, new Datum(row.place(), disease ? DISEASE : POISON)));
        for (String effect : List.of("initial", "secondary")) {
            if (cells.containsKey(DAMAGE)) {
                cells.putIfAbsent(
                        effect, row.values().containsKey(effect) ? new Datum(row.place(), "none") : row.get(DAMAGE));
            } else if (row.values().containsKey(effect)) {
                cells.putIfAbsent(effect, new Datum(row.place(), "none"));
            }
        }
        KEYS.stream().map(Map.Entry::getKey).filter(cells::containsKey).forEach(key -> keys.put(key, cells.get(key)));
        keys.values().removeIf(cell -> cell.text().isBlank());
        return keys;
    }

    private static void check(String text, List<String> places, List<String> faults) {
        try {
            Packs.add(Packs.builtIn(), "converted", text);
        } catch (Refusal refusal) {
            faults.add(FAULT.matcher(refusal.getMessage())
                    .replaceAll(
                            line -> Matcher.quoteReplacement(places.get(Integer.parseInt(line.group(1)) - 1) + ": ")));
        }
        if (!faults.isEmpty()) {
            throw Refusal.ofPlaced(faults);
        }
    }
}
