package peril.pack.kinds;

import java.util.List;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.Poison;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;

/** {@code kind: poison}. */
final class PoisonRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            HazardFields.ROUTES_FIELD,
            HazardFields.DC,
            Field.needed("initial", Field.Type.TEXT, "1d4 Str", "What the first failed save costs, or none."),
            Field.text("secondary", "none", "What the second failed save costs."),
            Field.text("delay", "1 minute", "The time between the two saves."),
            HazardFields.save("fort:poison"),
            HazardFields.DC_PLUS,
            HazardFields.IMMUNITY,
            HazardFields.SECRET);

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return HazardFields.transmissionOptions(row);
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Save save = fields.save();
        return new Poison(
                fields.transmission(save),
                save,
                fields.effect("initial"),
                fields.effect("secondary"),
                fields.row().duration("delay"),
                fields.row().flag(HazardFields.SECRET.name()));
    }
}
