package peril.pack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Moment;
import peril.creature.Target;
import peril.effect.Part;
import peril.hazard.AgendaPart;
import peril.hazard.Exposure;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Role;
import peril.hazard.Rulebook;
import peril.hazard.mechanism.Harmless;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardFields;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Field;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.English;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;

/** One hazard's row, with any changes that later packs make to it. Its figures are read only when options are chosen. */
final class HazardRow {

    private static final Pattern STEPS = Pattern.compile("<([a-z0-9-]+)(?: up to (\\d{1,6}))?>");

    private static final int MOST_OPTIONS = 50;
    private static final int MOST_CASES = 200;
    private static final int MOST_EXAMPLES = 24;

    private final String id;
    private final Node cell;
    private final HazardKind kind;
    private final Map<String, OptionSpec> specs = new LinkedHashMap<>();
    private final List<Case> cases = new ArrayList<>();

    private final Hazard hazard;

    /** {@code layers} is the row, then each change to it. The rulebook is asked for only once it is whole. */
    HazardRow(
            String id,
            Pack pack,
            List<Node> layers,
            HazardKind kind,
            Map<String, Hazard> rows,
            Supplier<Rulebook> rulebook,
            Faults faults) {
        this.id = id;
        this.kind = kind;
        Map<String, Node> merged = new LinkedHashMap<>();
        for (Node layer : layers) {
            merged.putAll(layer.fields());
            Row row = new Row(layer, Format.HAZARD, faults);
            if (row.table("options").size() > MOST_OPTIONS) {
                row.fault("options", "A hazard takes at most " + MOST_OPTIONS + " options.", "Split it in two.");
            } else {
                row.table("options")
                        .forEach((name, option) -> specs.put(
                                name, OptionSpec.read(name, new Row(option, Format.OPTION, faults).checked())));
            }
        }
        for (Node layer : layers) {
            Row row = new Row(layer, Format.HAZARD, faults);
            // A change outranks the cases of the row that it changes.
            cases.add(new Case(Map.of(), layer.fields()));
            if (row.items("cases").size() > MOST_CASES) {
                row.fault("cases", "A hazard takes at most " + MOST_CASES + " cases.", "Split it in two.");
            }
            row.items("cases").stream().limit(MOST_CASES).forEach(item -> cases.add(readCase(item, faults)));
        }
        this.cell = Node.map(layers.get(0).file(), layers.get(0).line(), merged);
        Row row = new Row(cell, kind.allFields, faults);

        Hazard.Card card = new Hazard.Card(
                row.has("name") ? row.text("name") : English.capital(id.replace('-', ' ')),
                category(pack),
                pack.name(),
                Packs.isBuiltIn(pack.name()),
                row.has("source") ? row.text("source") : pack.source(),
                row.text("text"),
                row.text("symptoms"),
                row.sentences("rulings"),
                examples());
        List<Option> taken = options(row);
        this.hazard = new Hazard(
                id, UserText.word(kind), pack.game(), rows, card, role(row, taken), taken, (self, options) -> {
                    Faults found = new Faults();
                    Exposure exposure = bind(self, options, rulebook.get(), found);
                    found.refuseAny();
                    return exposure;
                });
    }

    /**
     * Reads the row's role. A hazard that starts by itself cannot have required options, since nobody is there to
     * give them.
     */
    private Role role(Row row, List<Option> options) {
        Role role = JourneyRows.role(row);
        Predicate<Option> temperature = option -> role.weather() != null && option.type() == Option.Type.TEMPERATURE;
        String key = role.weather() != null ? "weather" : "lack-of";
        if (role.isAny() && kind != HazardKind.SURROUNDINGS) {
            row.fault(
                    key,
                    Message.of(Message.key(key), " is only for surroundings."),
                    Mend.advice("Remove it, or change the kind."));
        } else if (role.weather() != null && options.stream().noneMatch(temperature)) {
            row.fault(
                    key,
                    "The weather gives only a temperature, and " + id + " takes none.",
                    "Add an option of type temperature.");
        } else if (role.isAny() && options.stream().filter(temperature.negate()).anyMatch(Option::required)) {
            row.fault(key, id + " comes by itself, so it can need no option.", "Give each a default.");
        }
        return role;
    }

    /** The kind's name, or what the save is against if the kind could be either a poison or a disease. */
    private String category(Pack pack) {
        boolean eitherKind = kind == HazardKind.ONGOING
                || kind == HazardKind.AFFLICTION
                || (kind == HazardKind.STAGED && pack.game() != null);
        List<String> against = eitherKind ? saves() : List.of();
        boolean plainSave = given("save").stream().anyMatch(save -> !save.text().contains(":"));
        return against.isEmpty() || plainSave ? UserText.word(kind) : against.get(against.size() - 1);
    }

    private Case readCase(Node item, Faults faults) {
        Case read = Case.read(item, specs, faults);
        read.keys().forEach((key, value) -> {
            if (Format.WHOLE_ROW.contains(key)) {
                faults.add(value, key + " cannot change with the options.", "Move it out of the case.");
            }
        });
        return read;
    }

    /** The tests that its cases put to an option, as they were typed. */
    List<String> tests(OptionSpec spec) {
        return cases.stream()
                .flatMap(each -> each.when().getOrDefault(spec.option().name(), List.of()).stream())
                .map(Case.Test::typed)
                .toList();
    }

    private List<Map<String, String>> examples() {
        List<Map<String, String>> examples = List.of(Map.of());
        for (OptionSpec spec : specs.values()) {
            List<String> values = spec.examples(tests(spec));
            if (!values.isEmpty()) {
                examples = spec.combine(examples, values).limit(MOST_EXAMPLES).toList();
            }
        }
        return examples;
    }

    private List<Option> options(Row row) {
        Map<String, Option> options = new LinkedHashMap<>();
        specs.forEach((name, spec) -> options.put(name, spec.option()));
        for (Option option : kind.reader.options(row)) {
            if (options.put(option.name(), option) != null) {
                row.fault(
                        "options",
                        "This kind of hazard has an option " + option.name() + " already.",
                        "Choose another name.");
            }
        }
        if (cases.stream().anyMatch(each -> each.keys().containsKey("dc"))) {
            options.put(HazardFields.DC_OPTION.name(), HazardFields.DC_OPTION);
        }
        return List.copyOf(options.values());
    }

    HazardKind kind() {
        return kind;
    }

    Hazard hazard() {
        return hazard;
    }

    /** Every value that it gives for this key, in any case. */
    List<Node> given(String key) {
        List<Node> given = new ArrayList<>(0);
        for (Case each : cases) {
            Node value = each.keys().get(key);
            if (value != null) {
                given.add(value);
            }
        }
        return given;
    }

    /** The kinds of harm that its saves are against. */
    List<String> saves() {
        List<String> saves = new ArrayList<>();
        for (Field field : kind.fields()) {
            if (field.name().equals("save")) {
                saves.add(field.value());
            }
        }
        given("save").forEach(save -> saves.add(save.text()));
        saves.removeIf(save -> !save.contains(":"));
        return saves.stream()
                .flatMap(save -> Target.harms(UserText.key(save.substring(save.indexOf(':') + 1))).stream())
                .toList();
    }

    Node cell() {
        return cell;
    }

    List<Case> cases() {
        return cases;
    }

    Collection<OptionSpec> specs() {
        return specs.values();
    }

    Exposure bind(Hazard self, Map<String, String> options, Rulebook rulebook, Faults faults) {
        Map<String, Node> keys = new HashMap<>();
        cases.stream().filter(each -> each.holds(options)).forEach(each -> keys.putAll(each.keys()));
        Node chosen = Node.map(cell.file(), cell.line(), keys);
        HazardKind actual = new Row(chosen, Format.HAZARD, faults).read("kind", HazardKind::parse, () -> kind);
        actual = kind == HazardKind.STRIKE || kind == HazardKind.SURROUNDINGS ? actual : kind;
        Row row = new Row(chosen, actual.allFields, faults, text -> fillIn(text, options));
        List<Part> parts = new ArrayList<>();
        List<GameSystem> games = Stream.ofNullable(self.game()).toList();
        Mechanism mechanism = actual.reader.read(new HazardFields(id, row, options, rulebook, games, parts));
        return new Exposure(
                self,
                options,
                row.has("harmless") ? new Harmless(row.text("harmless"), mechanism) : mechanism,
                row.flag("corrodes"),
                row.text("reminder"),
                row.text("flame-reminder"),
                row.read(
                                "in-turn",
                                typed -> Optional.of(UserText.choice(typed, "in-turn", Moment.values())),
                                Optional::<Moment>empty)
                        .orElse(null),
                parts.stream().anyMatch(AgendaPart.class::isInstance));
    }

    private String fillIn(String text, Map<String, String> options) {
        return text.indexOf('<') < 0
                ? text
                : STEPS.matcher(text).replaceAll(steps -> {
                    OptionSpec spec = specs.get(steps.group(1));
                    String value = options.get(steps.group(1));
                    if (spec != null && value == null && spec.mayBeLeftOut()) {
                        throw new Refusal(
                                steps.group() + " has no value when its option is left out.",
                                "Give the option a default, or use it only in a case that tests it.");
                    }
                    if (spec == null || value == null || !spec.isMeasure()) {
                        throw new Refusal(
                                steps.group() + " names no distance or temperature.", "Declare it under options.");
                    }
                    return Integer.toString(Math.min(
                            spec.steps(value),
                            steps.group(2) == null ? UserText.LARGEST : Integer.parseInt(steps.group(2))));
                });
    }
}
