package peril.pack.kinds;

import java.util.List;
import peril.hazard.Mechanism;
import peril.hazard.mechanism.Strike;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.UserText;

/** {@code kind: strike}. */
final class StrikeRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            Field.needed("damage", Field.Type.TEXT, "2d6", "What lands."),
            HazardFields.save("reflex"),
            Field.number("dc", 0, "The base DC, if there is a save."),
            HazardFields.DC_PLUS,
            Field.text("success", "half", "The damage after a successful save: half or none."),
            Field.text("protection", "", "What turns a successful save from half damage to none."),
            Field.flag("hit", true, HazardFields.HIT.help()));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        fields.needSave("success", "protection");
        return new Strike(
                fields.effect(row, "damage", row.has("dc")),
                row.flag("hit"),
                fields.saveIfAny(),
                row.read("success", text -> UserText.choice(text, "success", Strike.Success.values())),
                row.word("protection"));
    }
}
