package peril.pack.kinds;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import peril.dice.Span;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.AnotherDose;
import peril.hazard.mechanism.Stage;
import peril.hazard.mechanism.Staged;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;

/** {@code kind: staged}. */
final class StagedRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            HazardFields.ROUTES_FIELD,
            HazardFields.DC,
            Field.nested(
                    "stages",
                    Field.Type.GROUPS,
                    true,
                    "A list with a row for each stage.",
                    List.of(
                            Field.text(
                                    "effect",
                                    "none",
                                    "What lands on reaching it. A condition with no time lasts while in it."),
                            Field.needed("interval", Field.Type.TEXT, "1 hour", "The time until its save, or never."),
                            Field.text("reminder", "", "What the GM is reminded of on reaching it."),
                            Field.number("down", 1, "Stages down on a success; below stage 1 it ends."),
                            Field.number("up", 1, "Stages up on a failure."),
                            Field.flag(
                                    "holds-damage",
                                    false,
                                    "Whether its damage cannot be healed while the affliction runs."))),
            Field.text("onset", "none", "The time before stage 1."),
            Field.text("longest", "", "How long it can last after the onset."),
            Field.text(
                    "another-dose",
                    "nothing",
                    "What a failed save against a further dose does: nothing, worsens, adds or extends."),
            HazardFields.save("fort"),
            HazardFields.DC_PLUS,
            HazardFields.IMMUNITY,
            Field.flag("treatable", true, "Whether a healer can help."),
            HazardFields.SECRET,
            HazardFields.CONTAGIOUS,
            Field.flag("virulent", false, "Whether it takes two successes running to fall a stage."),
            Field.flag("last-save", true, "Whether a save that falls due as the longest duration ends is rolled."));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {

        return Stream.concat(HazardFields.transmissionOptions(row).stream(), Stream.of(HazardFields.ONSET_OPTION))
                .toList();
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Save save = fields.save();
        Row row = fields.row();
        List<Row> rows = row.groups("stages");
        Staged staged = new Staged(
                fields.transmission(save),
                save,
                fields.span("onset"),
                rows.stream().map(stage -> stage(fields, stage)).toList(),
                row.duration("longest", Clock.NEVER),
                row.read("another-dose", text -> UserText.choice(text, "another-dose", AnotherDose.values())),
                fields.traits(Staged.Trait.class));
        long[] soonest = soonest(staged);
        for (int i = 0; i < rows.size(); i++) {
            // Stop checking where a further dose or a critical failure could reach a stage that time alone cannot.
            if (staged.anotherDose() == AnotherDose.ADDS
                    || (i > 0 && staged.stages().get(i - 1).interval() == null)) {
                break;
            }
            if (soonest[i] == Clock.NEVER || soonest[i] > staged.longest()) {
                rows.get(i)
                        .fault(
                                "",
                                "Stage " + (i + 1) + " is never reached.",
                                "Change the moves up and down, lengthen longest, or remove it.");
            }
        }
        return staged;
    }

    private static Stage stage(HazardFields fields, Row row) {
        Span interval = row.has("interval") && row.word("interval").equals("never")
                ? null
                : row.read("interval", text -> {
                    Span span = BookNotation.span(text);
                    if (span.unit() == 0) {
                        throw new Refusal(
                                "A stage's interval must be more than 0.", "Write it like 1 round or 1d4 hours.");
                    }
                    return span;
                });
        return new Stage(
                fields.effect(row, "effect", true).reminding(row.text("reminder")),
                interval,
                row.number("down", 0, 1000),
                row.number("up", 0, 1000),
                row.flag("holds-damage"));
    }

    /** The least time after the onset at which each stage can be reached. */
    private static long[] soonest(Staged staged) {
        int count = staged.stages().size();
        long[] soonest = new long[count];
        Arrays.setAll(soonest, i -> i == 0 ? 0 : Clock.NEVER);
        Deque<Integer> open = new ArrayDeque<>(count == 0 ? List.of() : List.of(0));
        while (!open.isEmpty()) {
            int from = open.poll();
            Stage stage = staged.stages().get(from);
            Span interval = stage.interval();
            if (interval == null) {
                continue;
            }
            long wait = interval.seconds(Math.max(1, interval.dice().least()));
            for (int to : new int[] {Math.min(count - 1, from + stage.up()), from - stage.down()}) {
                long at = soonest[from] + (to > from && staged.anotherDose() != AnotherDose.NOTHING ? 0 : wait);
                if (to >= 0 && at < soonest[to]) {
                    soonest[to] = at;
                    open.add(to);
                }
            }
        }
        return soonest;
    }
}
