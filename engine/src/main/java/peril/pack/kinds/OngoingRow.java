package peril.pack.kinds;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.FirstSave;
import peril.hazard.mechanism.LaterSaves;
import peril.hazard.mechanism.Ongoing;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.units.Clock;

/** {@code kind: ongoing}. */
final class OngoingRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            HazardFields.ROUTES_FIELD,
            HazardFields.DC,
            Field.needed("initial", Field.Type.TEXT, "1d6 and poisoned", "What a failed first save costs."),
            Field.text("success", "none", "What a successful first save brings: half, or an effect."),
            Field.text("critical", "none", "What lands too if the first save fails badly."),
            Field.number("fails-by", 0, "Failing by this much is failing badly, in a game with no critical failures."),
            Field.text("waits-until", "", "A time of day, like 00:00, at which the first save falls."),
            Field.text("onset", "none", "The time between a failed first save and its effect."),
            Field.text(
                    "frequency",
                    "",
                    "When later saves fall: a time, dawn or after rest; with a limit, like 1/round for 6 rounds."),
            Field.text("secondary", "none", "What each later failure costs."),
            Field.text("relief", "none", "What each later success brings, such as a level less of a condition."),
            Field.text("cure", "", "The successes that end it: 3, or 2 consecutive."),
            Field.text("ends-without", "", "A condition whose going ends it."),
            Field.number("later-dc", 0, "The DC of later saves, if it differs."),
            HazardFields.HOLDS,
            HazardFields.GIVES_BACK,
            Field.flag("stops-rest", false, "Whether a night's rest does nothing while it shows."),
            Field.flag("halves-hit-dice", false, "Whether Hit Dice heal half as much while it shows."),
            Field.text("immunity", "", "How long a cure keeps it from being caught again."),
            Field.text("failure-reminder", "", "What the GM is reminded of as the initial effect lands."),
            Field.text("on-damage", "", "What the GM is reminded of when its victim takes damage."),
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
        return withOnset(row);
    }

    /** The options of what is caught, and may have an onset. */
    static List<Option> withOnset(Row row) {
        Stream<Option> replacing = Stream.of(HazardFields.ONSET_OPTION, HazardFields.INCUBATION_OPTION);
        return Stream.concat(
                        HazardFields.transmissionOptions(row).stream(), row.has("onset") ? replacing : Stream.empty())
                .toList();
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        Save save = fields.save();
        boolean half = row.word("success").equals("half");
        return new Ongoing(
                fields.transmission(save),
                new FirstSave(
                        new Save(save.target(), save.dc(), row.number("fails-by", 0, 100)),
                        fields.effect("initial").reminding(row.text("failure-reminder")),
                        fields.effect("critical"),
                        half,
                        half ? Effect.NOTHING : fields.effect("success")),
                row.read("waits-until", text -> OptionalLong.of(Clock.timeOfDay(text)), OptionalLong::empty),
                fields.onset(),
                later(fields, save),
                fields.hold(),
                row.duration("immunity", 0),
                row.text("on-damage"),
                fields.traits(Ongoing.Trait.class));
    }

    private static @Nullable LaterSaves later(HazardFields fields, Save first) {
        Row row = fields.row();
        Frequency.neededBy(row, "secondary", "relief", "cure", "ends-without", "later-dc", "immunity");
        if (!row.has("frequency")) {
            return null;
        }
        Frequency frequency = row.read("frequency", Frequency::parse, () -> Frequency.parse("1 round"));
        Cure cure = row.read("cure", Cure::parse, () -> Cure.NONE);
        return new LaterSaves(
                laterSave(row, first),
                frequency.when(),
                frequency.interval(),
                fields.effect("secondary"),
                fields.effect("relief"),
                cure.successes(),
                cure.running(),
                frequency.limit(),
                row.read("ends-without", text -> fields.condition(text).id(), () -> ""));
    }

    static Save laterSave(Row row, Save first) {
        return row.has("later-dc") ? first.harder(row.number("later-dc", 0, 1000) - HazardFields.dc(row)) : first;
    }
}
