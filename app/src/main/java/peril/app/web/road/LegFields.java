package peril.app.web.road;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.creature.GameSystem;
import peril.hazard.EncounterTable;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.route.Leg;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.terrain.Terrain;
import peril.text.English;
import peril.text.Refusal;
import peril.units.Miles;
import peril.world.Command;
import peril.world.World;

/** The fields of one leg, and the command that they stand for. A form may have several rows of them. */
record LegFields(ShownGroup group, FormData form, int row) {
    static final String DISTANCE = "DISTANCE";
    static final String TERRAIN = "TERRAIN";
    static final String ROAD = "--road";
    static final String TO = "--to";
    static final String WEATHER = "--weather";
    static final String ENCOUNTERS = "--encounters";
    static final String LOST_DC = "--lost-dc";
    static final String FORAGE_DC = "--forage-dc";
    private static final List<String> OPTIONS = List.of(ROAD, TO, WEATHER, ENCOUNTERS, LOST_DC, FORAGE_DC);

    /** What a leg's fields hold when they are drawn. */
    private static Map<String, String> values(Leg leg) {
        Function<OptionalInt, String> dc = given -> given.isEmpty() ? "" : Integer.toString(given.getAsInt());
        return Map.of(
                DISTANCE, leg.length() == 0 ? "" : miles(leg.length()),
                TERRAIN, leg.terrain(),
                ROAD, leg.road() ? Option.YES : "",
                TO, leg.to(),
                WEATHER, leg.weather(),
                ENCOUNTERS, leg.encounters(),
                LOST_DC, dc.apply(leg.lostDc()),
                FORAGE_DC, dc.apply(leg.forageDc()));
    }

    private static String miles(long length) {
        return English.decimal(Math.round(100 * Miles.of(length)) / 100.0);
    }

    /** The DCs come last, since few legs need them. */
    static List<Input> inputs(ShownGroup group, Leg leg) {
        World world = group.world();
        List<GameSystem> games = group.members().stream()
                .map(each -> each.sheet().game())
                .distinct()
                .toList();
        Catalog catalog = games.isEmpty() ? Catalog.of(world) : new Catalog(world.rulebook(), games);
        Map<String, String> values = values(leg);
        return Stream.of(
                        Input.text(DISTANCE, "Miles", List.of()),
                        choice(TERRAIN, "Terrain", catalog.terrains().stream().map(Terrain::id), leg.terrain()),
                        Input.select(ROAD, "Way", List.of("", Option.YES))
                                .otherwise("Off road")
                                .titled(Map.of(Option.YES, "Road")),
                        Input.text(TO, "To", List.of()),
                        choice(WEATHER, "Weather", world.rulebook().climates().keySet().stream(), leg.weather())
                                .otherwise("No change"),
                        choice(
                                        ENCOUNTERS,
                                        "Encounters",
                                        catalog.encounters().stream().map(EncounterTable::id),
                                        leg.encounters())
                                .otherwise("None"),
                        Input.number(LOST_DC, "DC to find the way").otherwise("the terrain's"),
                        Input.number(FORAGE_DC, "DC to forage").otherwise("the terrain's"))
                .map(input -> input.with(values.getOrDefault(input.name(), "")))
                .toList();
    }

    private static Input choice(String name, String label, Stream<String> ids, String present) {
        List<String> choices = Stream.of(Stream.of(""), ids, Stream.of(present))
                .flatMap(some -> some)
                .distinct()
                .toList();
        return Input.select(name, label, choices)
                .titled(choices.stream().collect(Collectors.toMap(id -> id, Html::label)));
    }

    /** A distance as a command takes it. The field is labelled in miles, and may name another unit. */
    static String distance(String typed) {
        return Words.quote(typed.matches("[\\d.,]*\\d") ? typed + "mi" : typed);
    }

    private String get(String field) {
        return form.get(field, row);
    }

    boolean isBlank() {
        return Stream.concat(Stream.of(DISTANCE, TERRAIN), OPTIONS.stream())
                .allMatch(field -> get(field).isEmpty());
    }

    String adding() {
        return line("", Leg.of(0, ""));
    }

    /** Only what differs is given, so that the weather is not rolled again for nothing. */
    String changing(int number, Leg leg) {
        return line(" --leg " + number, leg);
    }

    private String line(String which, Leg old) {
        Map<String, String> was = values(old);
        Predicate<String> differs = field -> !get(field).equals(was.get(field));
        for (String field : List.of(DISTANCE, TERRAIN)) {
            if (get(field).isEmpty()) {
                throw new Refusal("A leg needs a distance and a terrain.", "Fill it in.").inField(field, row);
            }
        }
        StringBuilder given = new StringBuilder();
        if (differs.test(DISTANCE) || differs.test(TERRAIN)) {
            String exact = BigDecimal.valueOf(Miles.of(old.length())).toPlainString();
            given.append(' ')
                    .append(distance(differs.test(DISTANCE) ? value(DISTANCE) : exact))
                    .append(' ')
                    .append(Words.quote(value(TERRAIN)));
        }
        OPTIONS.stream().filter(differs).forEach(field -> given.append(' ').append(option(field)));
        if (given.isEmpty()) {
            throw new Refusal("Nothing is changed.", "Change a field, or close this.");
        }
        return checked("route " + group.word() + given + which);
    }

    private String option(String field) {
        if (field.equals(ROAD)) {
            return get(ROAD).isEmpty() ? ROAD + "=no" : ROAD;
        }
        return field + " " + (get(field).isEmpty() ? "none" : Words.quote(value(field)));
    }

    private String value(String field) {
        return form.read(field, row, typed -> VerbForm.value(form.with(field, typed), field));
    }

    /** It is read here, so that a refusal stands in this row. */
    private String checked(String line) {
        try {
            Command unused = Language.read(Words.split(Words.literal(line)), group.world(), WebContext.NO_FILES);
            return line;
        } catch (Refusal refusal) {
            throw refusal.map(fault -> fault.inField(fault.argument(), row));
        }
    }
}
