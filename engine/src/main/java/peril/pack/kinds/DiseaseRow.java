package peril.pack.kinds;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.Disease;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;

/** {@code kind: disease}. */
final class DiseaseRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            HazardFields.ROUTES_FIELD,
            HazardFields.DC,
            Field.needed("incubation", Field.Type.TEXT, "1d4 days", "How long it stays hidden, or none."),
            Field.needed("initial", Field.Type.TEXT, "1 Con", "What lands when the incubation ends, or none."),
            Field.needed("secondary", Field.Type.TEXT, "1d4 Con*", "What each failed save costs, or none."),
            HazardFields.save("fort:disease"),
            HazardFields.DC_PLUS,
            Field.text("interval", "1 day", "The time between saves."),
            Field.number("cure", 2, "The successes in a row that end it."),
            Field.flag("incurable", false, "Whether no number of successes ends it."),
            Field.flag("infection", true, "Whether the log speaks of infection and incubation."),
            Field.flag("contagious", false, "Whether the GM is reminded that others may catch it."),
            Field.flag("treatable", true, "Whether a healer can help."),
            Field.flag("gorging", false, "Whether triple rations pass the day's save."),
            Field.optional("wasting", Field.Type.WORDS, "", "Abilities that do not heal while it shows."),
            HazardFields.IMMUNITY,
            Field.number("severity", 0, "In cases: someone already sick rolls only against a higher severity."));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {

        return Stream.concat(HazardFields.transmissionOptions(row).stream(), Stream.of(HazardFields.INCUBATION_OPTION))
                .toList();
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Save save = fields.save();
        Row row = fields.row();

        return new Disease(
                fields.transmission(save),
                save,
                fields.span("incubation"),
                fields.effect("initial"),
                fields.effect("secondary"),
                row.duration("interval"),
                row.flag("incurable") ? 0 : row.number("cure", 1, 100),
                row.number("severity", 0, 1000),
                Set.copyOf(row.words("wasting", Ability::parse)),
                fields.traits(Disease.Trait.class));
    }
}
