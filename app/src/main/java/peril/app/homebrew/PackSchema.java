package peril.app.homebrew;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.creature.Bonus;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardKind;
import peril.pack.kinds.TravelFormat;
import peril.pack.yaml.Field;
import peril.save.JsonObject;
import peril.text.UserText;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** A JSON Schema for packs, for editors. It knows keys and shapes; only the pack reader knows dice and durations. */
public final class PackSchema {
    private static final List<String> SCALAR = List.of("string", "number", "boolean", "null");
    private static final Map<String, String> TABLES = Map.ofEntries(
            Map.entry("hazards", "hazard"),
            Map.entry("conditions", "condition"),
            Map.entry("gear", "gear"),
            Map.entry("traits", "gear"),
            Map.entry("races", "gear"),
            Map.entry("lights", "light"),
            Map.entry("items", "item"),
            Map.entry("climates", "climate"),
            Map.entry("terrains", "terrain"),
            Map.entry("encounters", "encounters"),
            Map.entry("topics", "topic"),
            Map.entry("options", "option"));

    private PackSchema() {}

    public static String text() {
        StringWriter text = new StringWriter();
        JsonFactory factory = new JsonFactory();
        ObjectWriteContext indented = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
            }
        };
        try (JsonParser in = factory.createParser(ObjectReadContext.empty(), JsonObject.json(ofPack()));
                JsonGenerator out = factory.createGenerator(indented, text)) {
            in.nextToken();
            out.copyCurrentStructure(in);
        }
        return text + "\n";
    }

    private static Map<String, Object> ofPack() {
        Map<String, Object> definitions = new TreeMap<>(Map.of(
                "hazard",
                hazard(),
                "case",
                oneCase(),
                "condition",
                group(Format.CONDITION),
                "gear",
                group(Format.GEAR),
                "light",
                group(Format.LIGHT),
                "item",
                group(Format.ITEM),
                "climate",
                group(Format.CLIMATE),
                "topic",
                group(Format.TOPIC),
                "option",
                group(Format.OPTION)));
        definitions.put("terrain", group(TravelFormat.TERRAIN));
        definitions.put("encounters", group(TravelFormat.ENCOUNTERS));
        for (HazardKind kind : HazardKind.values()) {
            definitions.put(UserText.word(kind), kind(kind));
        }
        Map<String, Object> schema = group(Format.PACK);
        schema.put("$schema", "http://json-schema.org/draft-07/schema#");
        schema.put("title", "A pack for Peril");
        schema.put("definitions", definitions);
        return schema;
    }

    /** With a kind, that kind's keys. Without one it changes a built-in hazard, and may have any kind's. */
    private static Map<String, Object> hazard() {
        List<Object> rules = new ArrayList<>();
        for (HazardKind kind : HazardKind.values()) {
            Map<String, Object> named = map("kind", map("const", UserText.word(kind)));
            rules.add(map(
                    "if", map("required", List.of("kind"), "properties", named), "then", link(UserText.word(kind))));
        }
        rules.add(map(
                "if",
                map("not", map("required", List.of("kind"))),
                "then",
                map("properties", properties(ofEveryKind()))));
        return map(
                "type",
                "object",
                "properties",
                properties(Format.HAZARD),
                "propertyNames",
                names(ofEveryKind()),
                "allOf",
                rules);
    }

    /** Cases may supply what is required, and may switch kind. */
    private static Map<String, Object> kind(HazardKind kind) {
        return map(
                "properties", properties(kind.fields()),
                "if", map("not", map("required", List.of("cases"))),
                "then", map("required", required(kind.fields()), "propertyNames", names(kind.fields())));
    }

    private static Map<String, Object> oneCase() {
        Map<String, Object> properties = properties(Format.HAZARD);
        properties.putAll(properties(ofEveryKind()));
        properties.keySet().removeAll(Format.WHOLE_ROW);
        properties.put(
                "when",
                map("type", "object", "description", "The options, and their values, for which the case holds."));
        return map(
                "type", "object", "properties", properties, "required", List.of("when"), "additionalProperties", false);
    }

    private static List<Field> ofEveryKind() {
        return Stream.of(HazardKind.values())
                .flatMap(kind -> kind.fields().stream())
                .toList();
    }

    private static Map<String, Object> names(List<Field> fields) {
        return map(
                "enum",
                Stream.concat(Format.HAZARD.stream(), fields.stream())
                        .map(Field::name)
                        .distinct()
                        .toList());
    }

    private static Map<String, Object> group(List<Field> fields) {
        List<String> required = required(fields);
        return map(
                "type",
                required.isEmpty() ? List.of("object", "null") : "object",
                "properties",
                properties(fields),
                "required",
                required,
                "additionalProperties",
                false);
    }

    private static List<String> required(List<Field> fields) {
        return fields.stream().filter(Field::required).map(Field::name).toList();
    }

    private static Map<String, Object> properties(List<Field> fields) {
        Map<String, Object> properties = new LinkedHashMap<>();
        fields.forEach(field -> properties.putIfAbsent(field.name(), property(field)));
        return properties;
    }

    private static Map<String, Object> property(Field field) {
        Map<String, Object> property = switch (field.type()) {
            case TEXT -> field.name().equals("kind") ? map("enum", HazardKind.words()) : map("type", SCALAR);
            case NUMBER ->
                map("type", List.of("integer", "string"), "pattern", "^(DC ?)?[+-]?\\d+ ?(%|rounds?)?$|<.+>");
            case YES_OR_NO -> map("enum", List.of("yes", "no", "on", "off", true, false));
            case WORDS -> map("type", List.of("array", "string", "null"), "items", map("type", SCALAR));
            case GROUP -> group(field.parts());
            case GROUPS -> {
                Object item = field.parts().isEmpty() ? link("case") : group(field.parts());
                Object keyed = field.parts().equals(Format.BONUS)
                        ? map("type", "object", "additionalProperties", bonusValue())
                        : map(
                                "type",
                                "object",
                                "propertyNames",
                                map("pattern", "^\\d+$"),
                                "additionalProperties",
                                item);
                yield map("anyOf", List.of(map("type", "array", "items", item), item, keyed));
            }
            case TABLE ->
                map(
                        "type",
                        List.of("object", "null"),
                        "additionalProperties",
                        TABLES.containsKey(field.name()) ? link(TABLES.get(field.name())) : map("type", "integer"));
        };
        property.put(
                "description",
                field.help()
                        + (field.value().isEmpty()
                                ? ""
                                : (field.required() ? " Example: " : " Default: ") + field.value()));
        return property;
    }

    private static Map<String, Object> bonusValue() {
        return map("anyOf", List.of(map("type", "integer"), map("enum", List.of(Bonus.ADVANTAGE, Bonus.DISADVANTAGE))));
    }

    private static Map<String, Object> link(String definition) {
        return map("$ref", "#/definitions/" + definition);
    }

    /** Sorted, so that the schema reads the same each time. */
    private static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new TreeMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
