package peril.pack.kinds;

import java.util.List;
import peril.creature.Condition;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.mechanism.Breath;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.units.Durations;

/** {@code kind: breath}. */
final class BreathRow implements HazardKind.Reader {
    static final Option BREATH = Option.of("breath", Option.Type.DURATION, "Replaces the time that breath lasts.");

    private static final List<Field> FIELDS = List.of(
            Field.needed("breath", Field.Type.TEXT, "1 minute", "The time before the first save."),
            HazardFields.DC,
            Field.needed("reprieve", Field.Type.TEXT, "30 seconds", "The time that each success buys."),
            Field.needed("condition", Field.Type.TEXT, "gasping", "The condition after the first failure."),
            Field.needed("damage", Field.Type.TEXT, "1d6 Con", "What lands each interval from then on."),
            HazardFields.save("fort"),
            HazardFields.DC_PLUS,
            Field.number("dc-rises", 0, "Added to the DC for each success."),
            Field.text("interval", "1 round", "The time between one damage and the next."));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return List.of(BREATH);
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        long breath = row.duration("breath");
        String given = fields.options().get("breath");
        return new Breath(
                given == null ? breath : Durations.parse(given),
                fields.save(),
                row.number("dc-rises", -100, 100),
                row.duration("reprieve"),
                row.read("condition", fields::condition, () -> Condition.plain("")),
                fields.effect("damage"),
                row.duration("interval"));
    }
}
