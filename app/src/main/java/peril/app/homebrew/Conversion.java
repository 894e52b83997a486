package peril.app.homebrew;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import peril.app.imports.document.Datum;
import peril.app.imports.table.Table;
import peril.app.imports.table.TableRow;
import peril.files.Content;
import peril.hazard.Hazard;
import peril.pack.PackWriter;
import peril.pack.Packs;
import peril.text.English;
import peril.text.Fault;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A pack made from a spreadsheet of diseases or poisons.
 *
 * @param report what was converted and ignored, a sentence to a line
 */
public record Conversion(String text, List<String> report) {
    private static final String FILE = "converted";

    private record Found(String place, String kind, Map<String, Datum> keys, List<Map<String, Datum>> doses) {}

    /** Converts a CSV, TSV or XLSX file, or refuses with the row and column of each fault. */
    public static Conversion of(String file, byte[] bytes, String pack, Consumer<String> remarks) {
        Table<String> table = Table.read(file, Content.of(bytes), HazardColumns.HEADINGS, remarks);
        List<Fault> faults = new ArrayList<>();
        Footnotes footnotes = new Footnotes(table);
        Map<String, Found> found = find(table, footnotes.rows(), faults);
        // The pack has one key to a line, so a line's number leads back to the cell that it came from.
        List<String> places = new ArrayList<>(List.of(file, file));
        Map<String, Map<String, Object>> hazards = new LinkedHashMap<>();
        List<String> changed = new ArrayList<>();
        found.forEach((id, each) -> {
            Hazard builtIn =
                    Packs.builtIn().hazards().get(Packs.builtIn().aliases().getOrDefault(id, id));
            if (builtIn != null && builtIn.kind().equals(each.kind())) {
                each.keys().remove(HazardColumns.KIND);
                changed.add(id);
            }
            places.add(each.place());
            Map<String, Object> keys = texts(each.keys(), places);
            if (!each.doses().isEmpty()) {
                places.add(each.place());
                keys.put(
                        "doses",
                        each.doses().stream().map(dose -> texts(dose, places)).toList());
            }
            hazards.put(id, keys);
        });
        String text = PackWriter.of(pack, hazards);
        check(text, places, faults);
        List<String> report = report(table, found.values(), changed);
        report.addAll(footnotes.remarks());
        return new Conversion(text, report);
    }

    private static Map<String, Found> find(Table<String> table, List<TableRow<String>> rows, List<Fault> faults) {
        Map<String, Found> found = new LinkedHashMap<>();
        String last = "";
        for (TableRow<String> row : rows) {
            Datum named = row.get("id").isBlank() || row.get("id").text().matches("\\d+")
                    ? row.get(HazardColumns.NAME)
                    : row.get("id");
            boolean dose = HazardColumns.isDose(row);
            String id = dose && named.isBlank() ? last : PackWriter.id(named.text());
            faults.addAll(HazardColumns.misplacedDoseCells(row));
            Found earlier = found.get(id);
            if (id.isEmpty()) {
                faults.add(Fault.of("This row has no name.", "Add one.").at(named.place()));
            } else if (earlier != null && (!dose || earlier.doses().isEmpty())) {
                faults.add(Fault.of(id + " is in the table twice.", "Keep one, or rename one.")
                        .at(named.place()));
            } else {
                Found hazard =
                        found.computeIfAbsent(id, first -> start(row, UserText.key(table.heading(HazardColumns.NAME))));
                if (dose) {
                    addDose(hazard.doses(), row, faults);
                }
            }
            last = id;
        }
        return found;
    }

    private static Found start(TableRow<String> row, String nameHeading) {
        Map<String, Datum> keys = HazardColumns.keys(row, nameHeading);
        return new Found(
                row.place(),
                Objects.requireNonNull(keys.get(HazardColumns.KIND)).text(),
                keys,
                new ArrayList<>());
    }

    private static void addDose(List<Map<String, Datum>> doses, TableRow<String> row, List<Fault> faults) {
        doses.add(HazardColumns.dose(row));
        Datum number = row.get(HazardColumns.DOSE);
        if (!number.isBlank() && !number.text().matches("\\D*" + doses.size() + "([.,]0+|\\D*)")) {
            faults.add(
                    Fault.of("Dose " + doses.size() + " is expected here.", "Sort each poison's doses from the first.")
                            .at(number.place()));
        }
    }

    private static Map<String, Object> texts(Map<String, Datum> keys, List<String> places) {
        Map<String, Object> texts = new LinkedHashMap<>();
        keys.forEach((key, cell) -> {
            texts.put(key, cell.text());
            places.add(cell.place());
        });
        return texts;
    }

    private static void check(String text, List<String> places, List<Fault> faults) {
        try {
            Packs.add(Packs.builtIn(), FILE, text);
        } catch (Refusal refusal) {
            for (Fault fault : refusal.faults()) {
                faults.add(fault.place()
                        .filter(place -> place.file().equals(FILE) && place.line() > 0)
                        .map(place -> fault.unplaced().at(places.get(place.line() - 1)))
                        .orElse(fault));
            }
        }
        if (!faults.isEmpty()) {
            // One cell may fill two keys, and its fault is then found in both.
            throw new Refusal(faults.stream()
                    .map(fault -> fault.inField("", 0))
                    .distinct()
                    .toList());
        }
    }

    private static List<String> report(Table<String> table, Collection<Found> found, List<String> changed) {
        Map<String, Long> counts =
                found.stream().collect(Collectors.groupingBy(Found::kind, TreeMap::new, Collectors.counting()));
        StringJoiner converted = new StringJoiner(" and ", "Converted ", ".");
        counts.forEach((kind, count) -> converted.add(English.counted(count, kind.replace('-', ' '))));
        List<String> report = new ArrayList<>(List.of(converted.toString()));
        if (!changed.isEmpty()) {
            report.add("These change the built-in hazards of the same name: " + String.join(", ", changed) + ".");
        }
        String damage = table.heading(HazardColumns.DAMAGE);
        if (!damage.isEmpty() && !counts.keySet().equals(Set.of(HazardColumns.DOSED_POISON))) {
            List<String> standsFor = HazardColumns.EFFECTS.stream()
                    .filter(effect -> table.heading(effect).isEmpty())
                    .toList();
            report.add(Refusal.quote(damage)
                    + (standsFor.isEmpty()
                            ? " is not read where there is an initial and a secondary effect."
                            : " is read as the " + String.join(" and the ", standsFor) + " effect."));
        }
        long cures = table.rows().stream()
                .filter(row -> !row.get(HazardColumns.CURE).isBlank())
                .count();
        if (cures
                > found.stream()
                        .filter(each -> each.keys().containsKey(HazardColumns.CURE))
                        .count()) {
            report.add(Refusal.quote(table.heading(HazardColumns.CURE))
                    + " is played only as a disease's count of saves in a row. Other cures are written on the card.");
        }
        report.addAll(table.remarks());
        return report;
    }
}
