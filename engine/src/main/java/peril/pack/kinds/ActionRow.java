package peril.pack.kinds;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.dice.Dice;
import peril.effect.Effect;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.hazard.mechanism.Action;
import peril.hazard.mechanism.Aftermath;
import peril.hazard.mechanism.Immunity;
import peril.hazard.mechanism.Impact;
import peril.hazard.mechanism.Repeats;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;

/** {@code kind: action}. Any key but the DC may be {@code none}, so that a case can take it away. */
final class ActionRow implements HazardKind.Reader {
    private static final int MOST_TIMES = 20;
    private static final String NONE = "none";
    private static final String NEXT_TURN = "next turn";

    private static final Option CRITICAL = Option.flag(
                    "critical", "The attack is a critical hit, so its dice are doubled.")
            .labelled("A critical hit");
    private static final Option ANOTHER = Option.flag(
                    "another", "It is another such monster, so no earlier immunity counts.")
            .labelled("Another such monster");

    private static final List<Field> FIELDS = List.of(
            Field.text("on-hit", NONE, "What the attack deals, before any save."),
            HazardFields.save("fort"),
            Field.number("dc", 0, "The base DC, if there is a save."),
            Field.needed(
                    "effect",
                    Field.Type.TEXT,
                    "2d6 poison and poisoned 1 hour",
                    "What a failed save costs; with no save, what always lands."),
            Field.text(
                    "times", "1", "How many times over the effect's damage is rolled, such as 1d3 for so many darts."),
            Field.text("success", NONE, "What a successful save brings: half, or an effect."),
            Field.text("either", NONE, "What lands last, whatever the save showed."),
            Field.number("fails-by", 0, "Failing by this much is failing badly."),
            Field.text("badly", NONE, "What lands in place of the effect if the save fails badly."),
            Field.number("low", 0, "With so many hit points or fewer, if-low lands in place of the effect."),
            Field.text("if-low", NONE, "What lands on those."),
            Field.text("at-zero", NONE, "What lands if the effect's damage, or else the hit's, takes them to 0."),
            Field.flag("first-save", true, "Whether there is a save at once, and not only later."),
            Field.text("repeat", "", "When the save is repeated: 1/round for 1 minute, next turn or after rest."),
            Field.flag("cures", true, "Whether a repeated save that succeeds ends it."),
            Field.text("every", "", "When something lands with no save, as in 24 hours."),
            Field.text("each-time", NONE, "What lands then; or, with no such time, on each repeated save that fails."),
            Field.text("again", "restarts", "What a further use does while it runs: restarts, keeps or adds."),
            Field.text("second-failure", NONE, "What takes the effect's place once a repeated save fails."),
            Field.text("second-repeat", "", "When the save is repeated after that."),
            Field.text("rests-on", "", "A condition without which the others neither land nor last."),
            Field.text("ends", "", "What ends it that only the GM can see, such as escape DC 13."),
            HazardFields.HOLDS,
            HazardFields.GIVES_BACK,
            Field.text("immunity", "", "How long a success protects against it."),
            Field.text("immune-after", "first-save", "What earns that: first-save, any-save or ending."),
            Field.flag("immune-to-all", false, "Whether that is against every monster of its kind."),
            Field.text("failure-reminder", "", "What the GM is reminded of as the effect lands."),
            HazardFields.DC_PLUS,
            HazardFields.IMMUNITY);

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        List<Option> options = new ArrayList<>();
        if (row.has("on-hit")) {
            options.add(CRITICAL);
        }
        if (row.has("dc")) {
            options.add(HazardFields.NO_SAVE);
        }
        if (row.has("immunity") && !row.flag("immune-to-all")) {
            options.add(ANOTHER);
        }
        return options;
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        boolean saves = !row.word("save").equals(NONE) && (row.has("dc") || row.has("save"));
        Save save = saves ? fields.save() : null;
        need(row, "save", !saves || row.has("dc"), "dc");
        for (String key : List.of("success", "badly", "repeat", "immunity")) {
            need(row, key, saves, "dc");
        }
        need(row, "badly", row.has("fails-by"), "fails-by");
        need(row, "if-low", row.has("low"), "low");
        need(row, "every", has(row, "each-time"), "each-time");
        need(row, "each-time", has(row, "every") || has(row, "repeat"), "every");
        need(row, "second-failure", has(row, "repeat"), "repeat");
        need(row, "second-repeat", has(row, "second-failure"), "second-failure");
        apart(row, "each-time", "second-failure");
        boolean half = row.word("success").equals("half");
        Effect eachTime = effect(fields, "each-time");
        Effect second = effect(fields, "second-failure");
        Effect badly = effect(fields, "badly");
        String reminder = text(row, "failure-reminder");
        Repeats unsaved = repeats(row, "every", null, eachTime);
        Repeats saved = repeats(row, "repeat", save, unsaved == null ? eachTime : Effect.NOTHING);
        Aftermath.Again again = row.read("again", text -> UserText.choice(text, "again", Aftermath.Again.values()));
        if (again == Aftermath.Again.ADDS && (saved != null || (unsaved != null && unsaved.limit() > 0))) {
            row.fault(
                    "again",
                    Message.of(Message.key("again"), " can add only to what has no save and no last time."),
                    Mend.advice("Put it in a reminder."));
        }
        if (saved != null && unsaved != null) {
            fields.parts().add(new Aftermath.EndBeside());
        }
        return new Action(
                fields.transmissionWithoutRoute(
                        save == null ? "" : save.target().against()),
                new Impact(
                        effect(fields, "on-hit"),
                        Option.YES.equals(fields.options().get(CRITICAL.name())),
                        save == null || !row.flag("first-save")
                                ? null
                                : new Save(save.target(), save.dc(), row.number("fails-by", 0, 100)),
                        effect(fields, "effect").reminding(reminder),
                        row.read("times", ActionRow::times),
                        badly.isNothing() || badly.equals(second) ? badly : badly.reminding(reminder),
                        row.number("low", 0, UserText.LARGEST),
                        effect(fields, "if-low"),
                        half,
                        half ? Effect.NOTHING : effect(fields, "success"),
                        effect(fields, "either"),
                        effect(fields, "at-zero"),
                        has(row, "rests-on")
                                ? row.read(
                                        "rests-on",
                                        text -> fields.condition(text).id(),
                                        () -> "")
                                : ""),
                new Aftermath(
                        saved == null ? unsaved : saved,
                        saved == null ? null : unsaved,
                        second,
                        repeats(row, "second-repeat", save, Effect.NOTHING),
                        again),
                fields.hold(),
                new Immunity(
                        has(row, "immunity") ? row.duration("immunity", 0) : 0,
                        row.read(
                                "immune-after",
                                text -> UserText.choice(text, "immune-after", Immunity.Earned.values())),
                        row.flag("immune-to-all"),
                        Option.YES.equals(fields.options().get(ANOTHER.name()))),
                text(row, "ends"));
    }

    private static Dice times(String typed) {
        Dice times = Dice.parse(typed);
        if (times.least() < 1 || times.most() > MOST_TIMES) {
            throw new Refusal(Refusal.quote(typed) + " must come to 1 to " + MOST_TIMES + ".", "Write it like 1d3.");
        }
        return times;
    }

    private static Effect effect(HazardFields fields, String key) {
        return fields.effect(fields.row(), key, false);
    }

    private static @Nullable Repeats repeats(Row row, String key, @Nullable Save save, Effect effect) {
        if (!has(row, key)) {
            return null;
        }
        boolean nextTurn = UserText.key(row.text(key)).equals(NEXT_TURN);
        Frequency round = Frequency.parse("1 round");
        Frequency frequency = nextTurn ? round : row.read(key, Frequency::parse, () -> round);
        return new Repeats(
                frequency.when(), frequency.interval(), frequency.limit(), nextTurn, save, effect, row.flag("cures"));
    }

    private static boolean has(Row row, String key) {
        return row.has(key) && !UserText.key(row.text(key)).equals(NONE);
    }

    private static String text(Row row, String key) {
        return has(row, key) ? row.text(key) : "";
    }

    private static void need(Row row, String key, boolean met, String other) {
        if (has(row, key) && !met) {
            row.fault(
                    key,
                    Message.of(Message.key(key), " means nothing without ", Message.key(other), "."),
                    Mend.advice("Add that, or remove it."));
        }
    }

    private static void apart(Row row, String key, String other) {
        if (has(row, key) && has(row, other)) {
            row.fault(
                    key,
                    Message.of(Message.key(key), " and ", Message.key(other), " cannot be used together."),
                    Mend.advice("Keep one, and put the other in a reminder."));
        }
    }
}
