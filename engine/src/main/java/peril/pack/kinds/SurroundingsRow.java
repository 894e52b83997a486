package peril.pack.kinds;

import java.util.List;
import peril.creature.Bonus;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.Save;
import peril.hazard.mechanism.Grace;
import peril.hazard.mechanism.Penalty;
import peril.hazard.mechanism.Protection;
import peril.hazard.mechanism.RollSchedule;
import peril.hazard.mechanism.Surroundings;
import peril.hazard.mechanism.SurvivalCheck;
import peril.hazard.mechanism.WithDelayedEffect;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.units.Durations;

/** {@code kind: surroundings}. */
final class SurroundingsRow implements HazardKind.Reader {
    private static final List<Field> FIELDS = List.of(
            Field.needed("interval", Field.Type.TEXT, "1 hour", "The time between rolls."),
            Field.needed(
                    "damage",
                    Field.Type.TEXT,
                    "1d4 and fatigued",
                    "What a failure costs. A condition with no time lasts until the exposure ends."),
            HazardFields.save("fort"),
            Field.number("dc", 0, "The base DC, if there is a save."),
            HazardFields.DC_PLUS,
            Field.number("dc-rises", 0, "Added to the DC for each earlier roll."),
            Field.flag("at-once", false, "Whether the first roll comes on exposure."),
            Field.flag("at-least-once", false, "Whether an exposure that ends before its first roll gets it then."),
            Field.text("grace", "", "A time before the first interval starts."),
            Field.text("grace-per-con", "", "More grace for each point of Con."),
            Field.text("grace-per-con-modifier", "", "More grace for each point of the Con modifier."),
            Field.text("least-grace", "", "The least that the grace comes to."),
            Field.text("grace-option", "", "The name of an option of expose that replaces the grace, such as breath."),
            Field.text("late", "", "How late the first roll falls; the rest stay on the beat."),
            Field.flag("success-ends", false, "Whether one success ends the exposure."),
            Field.number("failures", 1, "The damage lands on every so many failures in a row."),
            Field.optional("until-success", Field.Type.WORDS, "", "A condition from each failure to the next success."),
            Field.flag("stops-healing", false, "Whether dawn heals no hit points once the damage has landed."),
            HazardFields.HIT,
            Field.optional(
                    "protection",
                    Field.Type.WORDS,
                    "",
                    "What cancels a roll if had at that moment: gear, or a word such as cold-resistance."),
            Field.text("protected-interval", "", "With protection, the damage still lands this often."),
            Field.text("critical", "none", "What lands instead on a critical failure."),
            Field.text("once-unconscious", "none", "What lands instead on the unconscious."),
            Field.text("each-time", "none", "What lands in every interval, before the save and whatever it shows."),
            Field.number("save-every", 1, "The save comes only once in so many intervals."),
            Field.text("save-every-with", "", "The gear without which it comes in each."),
            Field.flag("damage-grows", false, "Whether the damage is rolled once more for each earlier roll."),
            Field.optional("during", Field.Type.WORDS, "", "Conditions for the whole exposure."),
            Field.text("in-time", "none", "What lands once, when the grace ends or after a time of its own."),
            Field.text("in-time-after", "", "That time."),
            HazardFields.HOLDS,
            HazardFields.GIVES_BACK,
            Field.nested(
                    "survival",
                    Field.Type.GROUP,
                    false,
                    "A Survival check that helps the saves.",
                    List.of(
                            HazardFields.DC,
                            Field.needed("bonus", Field.Type.NUMBER, "4", "The bonus that success earns."),
                            Field.text("type", Bonus.UNTYPED, "The bonus's type."),
                            Field.text("every", "1 day", "How long one check holds."))));

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return row.has("grace-option")
                ? List.of(Option.of(
                        row.word("grace-option"), Option.Type.DURATION, "Replaces the time before it begins to tell."))
                : List.of();
    }

    @Override
    public Mechanism read(HazardFields fields) {
        Row row = fields.row();
        Save save = fields.saveIfAny();
        fields.needSave(
                "survival",
                "dc-rises",
                "success-ends",
                "until-success",
                "critical",
                "each-time",
                "save-every",
                "save-every-with");
        if (row.has("save-every") && (row.has("failures") || row.has("until-success"))) {
            row.fault(
                    "save-every",
                    Message.of(Message.key("save-every"), " cannot count failures in a row too."),
                    Mend.advice(
                            "Remove it, or ", Message.key(row.has("failures") ? "failures" : "until-success"), "."));
        }
        if (row.has("protected-interval") && (save != null || row.flag("damage-grows"))) {
            row.fault(
                    "protected-interval",
                    Message.of(Message.key("protected-interval"), " is for plain damage with no save."),
                    Mend.advice("Remove it, or the save."));
        }
        RollSchedule schedule = schedule(fields);
        Surroundings surroundings = new Surroundings(
                schedule,
                save == null
                        ? null
                        : new Surroundings.Test(
                                save,
                                row.number("dc-rises", -100, 100),
                                row.flag("success-ends"),
                                row.number("save-every", 1, 1000),
                                row.word("save-every-with")),
                row.has("survival") ? survival(row.group("survival")) : null,
                new Penalty(
                        fields.effect(row, "damage", row.has("dc")),
                        fields.effect("critical"),
                        row.flag("damage-grows"),
                        row.flag("hit"),
                        row.number("failures", 1, 100),
                        row.flag("stops-healing"),
                        row.words("until-success", fields::condition),
                        fields.effect(row, "once-unconscious", row.has("dc")),
                        fields.effect(row, "each-time", false)),
                new Protection(row.words("protection", Rulebook::id), row.duration("protected-interval", 0)),
                fields.hold());
        if (!row.has("in-time") && !row.has("during")) {
            return surroundings;
        }
        return new WithDelayedEffect(
                surroundings,
                row.has("in-time-after") ? Grace.fixed(row.duration("in-time-after", 0)) : schedule.grace(),
                fields.effect(row, "in-time", false),
                row.words("during", fields::condition));
    }

    private static RollSchedule schedule(HazardFields fields) {
        Row row = fields.row();
        String given = fields.options().get(row.word("grace-option"));
        RollSchedule schedule = new RollSchedule(
                row.duration("interval"),
                row.flag("at-once"),
                given != null
                        ? Grace.fixed(Durations.parse(given))
                        : new Grace(
                                row.duration("grace", 0),
                                row.duration("grace-per-con", 0),
                                row.duration("grace-per-con-modifier", 0),
                                row.duration("least-grace", 0)),
                row.duration("late", 0),
                row.flag("at-least-once"));
        if (schedule.late() >= schedule.interval()) {
            row.fault(
                    "late",
                    Message.of(Message.key("late"), " must be shorter than the interval."),
                    Mend.advice("Use ", Message.key("grace"), " for a longer wait."));
        }
        if (schedule.atOnce() && (!schedule.grace().isNone() || schedule.late() > 0)) {
            row.fault(
                    "at-once",
                    Message.of("A first roll cannot come both at once and after a wait."),
                    Mend.advice("Remove ", Message.key("at-once"), ", or the grace."));
        }
        return schedule;
    }

    private static SurvivalCheck survival(Row row) {
        return new SurvivalCheck(
                HazardFields.dc(row), row.number("bonus", 0, Bonus.LARGEST), row.word("type"), row.duration("every"));
    }
}
