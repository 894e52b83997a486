package peril.app.web.road;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.campaign.Request;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.hazard.EncounterTable;
import peril.hazard.Rulebook;
import peril.pack.PackWriter;
import peril.pack.Packs;
import peril.pack.PastedTable;
import peril.paste.NumberedTable;
import peril.route.Route;
import peril.text.Fault;
import peril.text.Refusal;

/** An encounter table as it has been pasted, and the legs that are to have it. */
record TableDraft(PastedTable pasted, EncounterTable table) {
    static final String TEXT = "text";
    static final String NAME = "name";
    static final String EVERY = "every";
    static final String CHANCE = "chance";
    static final String LEGS = "legs";
    private static final String ALL = "all";

    static List<Input> inputs(RouteForm route) {
        List<Input> inputs = new ArrayList<>(List.of(
                Input.text(NAME, "Its name", List.of()).otherwise("its title"),
                Input.text(EVERY, "Rolled every", List.of("1 hour", "4 hours", "12 hours", "1 day"))
                        .otherwise("6 hours"),
                Input.text(CHANCE, "Chance", List.of("1 in 6", "1 in 12", "15%", "always"))
                        .hinting("1 in 6, or as its rows of no encounter say.")));
        Map<String, String> legs = new LinkedHashMap<>();
        ahead(route)
                .forEach(number -> legs.put(
                        Integer.toString(number),
                        "Leg " + number + ": " + route.ahead(number).say()));
        if (!legs.isEmpty()) {
            List<String> choices = Stream.of(Stream.of(ALL), legs.keySet().stream(), Stream.of(""))
                    .flatMap(some -> some)
                    .toList();
            legs.put(ALL, "Every leg ahead");
            inputs.add(Input.select(LEGS, "Use it on", choices)
                    .titled(legs)
                    .otherwise("No leg yet")
                    .with(ALL));
        }
        return inputs;
    }

    private static IntStream ahead(RouteForm form) {
        Route route = form.route();
        return IntStream.rangeClosed(route.index() + 1, route.legs().size());
    }

    static TableDraft of(FormData form, Rulebook rulebook) {
        String title = form.read(TEXT, text -> inRows(() -> NumberedTable.read(TEXT, text)))
                .title();
        String name = form.has(NAME) ? form.get(NAME) : title.isEmpty() ? unnamed(rulebook) : title;
        // Each is tried by itself, so that a fault stands at its own field.
        form.read(EVERY, every -> load(name, every, "", form));
        TableDraft draft = form.read(CHANCE, chance -> load(name, form.get(EVERY), chance, form));
        if (isTaken(draft.pasted().id(), rulebook)) {
            throw new Refusal(
                            "The campaign has a table or a pack called "
                                    + draft.pasted().id() + ".",
                            "Choose another name.")
                    .about(NAME);
        }
        return draft;
    }

    private static NumberedTable inRows(Supplier<NumberedTable> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            throw refusal.map(fault -> fault.place()
                    .filter(place -> place.line() > 0)
                    .map(place -> fault.unplaced().after("Line " + place.line() + ":"))
                    .orElseGet(fault::unplaced));
        }
    }

    private static TableDraft load(String name, String every, String chance, FormData form) {
        try {
            // As an id, since a dot or a slash would make it a file's name.
            PastedTable pasted = PastedTable.of(TEXT, PackWriter.id(name), every, chance, form.get(TEXT));
            Rulebook with = Packs.add(Packs.builtIn(), pasted.id(), pasted.text());
            return new TableDraft(
                    pasted, Objects.requireNonNull(with.encounters().get(pasted.id())));
        } catch (Refusal refusal) {
            throw refusal.map(Fault::unplaced);
        }
    }

    private static boolean isTaken(String id, Rulebook rulebook) {
        return rulebook.encounters().containsKey(id)
                || rulebook.packs().stream().anyMatch(pack -> pack.name().equals(id));
    }

    private static String unnamed(Rulebook rulebook) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "table-" + number)
                .filter(id -> !isTaken(id, rulebook))
                .findFirst()
                .orElseThrow();
    }

    /** Of the encounters that are met, the share that are this row's. */
    double share(NumberedTable.Result row) {
        return (double) row.weight()
                / pasted.table().rows().stream()
                        .mapToInt(NumberedTable.Result::weight)
                        .sum();
    }

    /** One undo step. */
    Request request(FormData form, RouteForm route) {
        IntStream legs = !form.has(LEGS)
                ? IntStream.empty()
                : form.get(LEGS).equals(ALL)
                        ? ahead(route)
                        : IntStream.of(route.number(form.with(RouteForm.LEG, form.get(LEGS))));
        String file = pasted.id() + ".yaml";
        List<String> lines = Stream.concat(
                        Stream.of("pack " + file),
                        legs.mapToObj(number ->
                                route.line("--leg " + number + " " + LegFields.ENCOUNTERS + " " + pasted.id())))
                .toList();
        return CommandRoutes.withoutFiles(lines).withTexts(Map.of(file, pasted.text()));
    }
}
