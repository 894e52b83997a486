package peril.pack.kinds;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.mechanism.Radiation;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;

/** {@code kind: fallout}. */
public final class RadiationRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            Field.needed("causes", Field.Type.TEXT, "glow-rot", "The disease, poison or staged hazard that it brings."),
            Field.needed(
                    "columns",
                    Field.Type.WORDS,
                    "[1 minute, 1 hour, 1 day]",
                    "Lengths of stay, rising. The last is also how far back time is counted."),
            Field.text("option", "", "The option of that hazard which the length of stay picks."),
            Field.optional("degrees", Field.Type.WORDS, "", "The option's value for each column."));
    public static final int MOST_COLUMNS = 20;

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return List.of(HazardFields.DC_OPTION);
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        List<Long> lengths = row.words("columns", BookNotation::duration);
        List<String> degrees = row.words("degrees", Rulebook::id);
        if (row.has("columns")
                && (lengths.isEmpty()
                        || lengths.size() > MOST_COLUMNS
                        || !lengths.equals(lengths.stream().distinct().sorted().toList()))) {
            row.fault(
                    "columns",
                    Message.of(
                            Message.key("columns"),
                            " takes 1 to " + MOST_COLUMNS + " durations, each longer than the last."),
                    Mend.advice("Put them in order."));
        } else if (degrees.size() != (row.has("option") ? lengths.size() : 0)) {
            row.fault(
                    "degrees",
                    Message.of(
                            Message.key("degrees"),
                            " needs an option, and one value for each of the " + lengths.size() + " columns."),
                    Mend.advice("Match them up."));
        } else if (!lengths.isEmpty()) {
            List<Radiation.Column> columns =
                    row.read("causes", text -> columns(fields, text, lengths, degrees), List::of);
            return new Radiation(columns, lengths.get(lengths.size() - 1));
        }
        return new Radiation(List.of(), 1);
    }

    private static List<Radiation.Column> columns(
            HazardFields fields, String causes, List<Long> lengths, List<String> degrees) {
        Hazard hazard = fields.rulebook().hazard(causes);
        if (!EnumSet.of(
                        HazardKind.DISEASE,
                        HazardKind.POISON,
                        HazardKind.STAGED,
                        HazardKind.ONGOING,
                        HazardKind.AFFLICTION)
                .contains(HazardKind.parse(hazard.kind()))) {
            throw new Refusal(
                    hazard.id() + " cannot be caused, or it could go on without end.",
                    "Name a disease, poison or staged hazard.");
        }
        List<Radiation.Column> columns = new ArrayList<>();
        for (int i = 0; i < lengths.size(); i++) {
            Map<String, String> options = new HashMap<>(fields.options());
            options.keySet().retainAll(Set.of(HazardFields.DC_OPTION.name()));
            if (!degrees.isEmpty()) {
                options.put(fields.row().word("option"), degrees.get(i));
            }
            columns.add(new Radiation.Column(lengths.get(i), hazard.with(options)));
        }
        return columns;
    }
}
