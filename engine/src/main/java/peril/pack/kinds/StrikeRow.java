package peril.pack.kinds;

import java.util.List;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.mechanism.Strike;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.UserText;

/** {@code kind: strike}. */
final class StrikeRow implements HazardKind.Reader {
    private static final Option CRITICAL = Option.flag(
                    "critical", "The attack is a critical hit, so its damage is doubled.")
            .labelled("A critical hit");
    private static final List<Field> FIELDS = List.of(
            Field.needed("damage", Field.Type.TEXT, "2d6", "What lands."),
            HazardFields.save("reflex"),
            Field.number("dc", 0, "The base DC, if there is a save."),
            HazardFields.DC_PLUS,
            Field.text("success", "half", "The damage after a successful save: half or none."),
            Field.text("protection", "", "What turns a successful save from half damage to none."),
            Field.text("on-success", "none", "What a success that is not critical brings besides."),
            Field.text("critical", "", "What a critical failure brings in place of the damage."),
            Field.text("success-reminder", "", "What the GM is reminded of after a success."),
            Field.text("failure-reminder", "", "What the GM is reminded of as the damage lands."),
            Field.text("critical-reminder", "", "The same for what a critical failure brings."),
            Field.flag("doubles", false, "Whether it is an attack with no save, which a critical hit doubles."),
            Field.flag("hit", true, HazardFields.HIT.help()));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return row.flag("doubles") ? List.of(CRITICAL) : List.of();
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        fields.needSave("success", "protection", "on-success", "critical", "success-reminder");
        if (!row.flag("doubles")) {
            fields.needSave("critical-reminder");
        } else if (row.has("dc")) {
            row.fault(
                    "doubles",
                    Message.of(Message.key("doubles"), " is for an attack with no save."),
                    Mend.advice("Remove it, or the save."));
        }
        Effect damage = fields.effect(row, "damage", row.has("dc"));
        boolean critical = row.has("critical") || row.has("critical-reminder");
        return new Strike(
                damage.reminding(row.text("failure-reminder")),
                row.flag("hit"),
                fields.saveIfAny(),
                row.read("success", text -> UserText.choice(text, "success", Strike.Success.values())),
                row.word("protection"),
                fields.effect("on-success").reminding(row.text("success-reminder")),
                critical
                        ? (row.has("critical") ? fields.effect("critical") : damage)
                                .reminding(row.text("critical-reminder"))
                        : null,
                Option.YES.equals(fields.options().get(CRITICAL.name())));
    }
}
