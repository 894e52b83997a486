package peril.pack.kinds;

import java.util.List;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.mechanism.Grace;
import peril.hazard.mechanism.HeldBreath;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.units.Durations;

/** {@code kind: held-breath}. */
final class HeldBreathRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            Field.needed(
                    "breath-per-con",
                    Field.Type.TEXT,
                    "2 rounds",
                    "The time before the first roll, for each point of Con."),
            HazardFields.DC,
            Field.optional("conditions", Field.Type.WORDS, "", "The conditions after the first failure."),
            HazardFields.save("con"),
            HazardFields.DC_PLUS,
            Field.number("dc-rises", 1, "Added to the DC for each success."),
            Field.flag("waking-only", false, "Whether the unconscious roll at once, and drop straight below 0."));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return List.of(BreathRow.BREATH);
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        Grace breath = new Grace(0, row.duration("breath-per-con"), 0, 0);
        String given = fields.options().get(BreathRow.BREATH.name());
        return new HeldBreath(
                given == null ? breath : Grace.fixed(Durations.parse(given)),
                fields.save(),
                row.number("dc-rises", -100, 100),
                row.words("conditions", fields::condition),
                row.flag("waking-only"));
    }
}
