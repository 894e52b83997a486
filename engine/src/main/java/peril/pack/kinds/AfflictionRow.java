package peril.pack.kinds;

import java.util.List;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.Affliction;
import peril.hazard.mechanism.LaterSaves;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Refusal;

/** {@code kind: affliction}. */
final class AfflictionRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            HazardFields.ROUTES_FIELD,
            HazardFields.DC,
            Field.needed(
                    "effect",
                    Field.Type.TEXT,
                    "1d2 Con",
                    "What each failed save costs; or the first, if there is a secondary."),
            Field.text("secondary", "", "What each failure after the first costs, if that differs."),
            Field.text("onset", "none", "The time before the saves begin."),
            Field.text(
                    "frequency",
                    "",
                    "The time between saves, with any limit, like 1/round for 6 rounds. Without one it lands once."),
            Field.text("cure", "", "The successes running that end it, like 2 consecutive saves."),
            Field.number("later-dc", 0, "The DC of later saves, if it differs."),
            Field.text("failure-reminder", "", "What the GM is reminded of as an effect lands."),
            HazardFields.save("fort:poison"),
            HazardFields.DC_PLUS,
            HazardFields.IMMUNITY,
            HazardFields.SECRET,
            HazardFields.CONTAGIOUS,
            Field.flag("treatable", true, "Whether a healer can help with later saves."));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return OngoingRow.withOnset(row);
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        Save save = fields.save();
        Frequency.neededBy(row, "secondary", "cure", "later-dc");
        Frequency frequency = row.read(
                "frequency", AfflictionRow::frequency, () -> new Frequency(LaterSaves.When.EACH_INTERVAL, 0, 0));
        String reminder = row.text("failure-reminder");
        Effect effect = fields.effect("effect").reminding(reminder);
        return new Affliction(
                fields.transmission(save),
                save,
                OngoingRow.laterSave(row, save),
                fields.onset(),
                effect,
                row.has("secondary") ? fields.effect("secondary").reminding(reminder) : effect,
                frequency.interval(),
                frequency.limit(),
                row.read("cure", Cure::parse, () -> Cure.NONE).successes(),
                fields.traits(Affliction.Trait.class));
    }

    private static Frequency frequency(String typed) {
        Frequency frequency = Frequency.parse(typed);
        if (frequency.when() != LaterSaves.When.EACH_INTERVAL) {
            throw new Refusal(Refusal.quote(typed) + " is not a length of time.", "Write it like 1/day.");
        }
        return frequency;
    }
}
