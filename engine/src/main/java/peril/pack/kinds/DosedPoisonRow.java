package peril.pack.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.Handicap;
import peril.creature.Modifiers;
import peril.dice.Dice;
import peril.dice.Span;
import peril.effect.Effect;
import peril.effect.LastingCondition;
import peril.effect.Part;
import peril.effect.TimedCondition;
import peril.hazard.Mechanism;
import peril.hazard.Option;
import peril.hazard.mechanism.DosedPoison;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Field;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;

/** {@code kind: dosed-poison}. */
final class DosedPoisonRow implements HazardKind.Reader {
    private static final int MOST_ROUNDS = 100_000;
    private static final Pattern ROUNDS = Pattern.compile("(?i)(rounds?|rds?|r)$");
    private static final List<Field> FIELDS = List.of(
            Field.nested(
                    "doses",
                    Field.Type.GROUPS,
                    true,
                    "A list with a row for each dose.",
                    List.of(
                            Field.needed(
                                    "threshold",
                                    Field.Type.NUMBER,
                                    "10",
                                    "The resistance at which the dose does nothing."),
                            Field.text("damage", "none", "What lands each round."),
                            Field.number("rounds", 0, "How long the damage, condition and handicaps last."),
                            Field.optional(
                                    "condition",
                                    Field.Type.WORDS,
                                    "",
                                    "A condition for as long as the rounds last, or for a time of its own."),
                            Field.number("skills", 0, "The handicap on skills."),
                            Field.number("stats", 0, "The handicap on stat tests."),
                            Field.text(
                                    "effect",
                                    "none",
                                    "What lands once, as the dose takes hold, such as paralyzed 1d4 rounds."))),
            HazardFields.IMMUNITY);

    @Override
    public List<Field> fields() {
        return FIELDS;
    }

    @Override
    public List<Option> options(Row row) {
        return List.of(Option.of("wound", Option.Type.DICE, "The sting itself, dealt first and always."));
    }

    @Override
    public Mechanism read(HazardFields fields) {
        String wound = fields.options().get("wound");
        return new DosedPoison(
                fields.row().groups("doses").stream()
                        .map(row -> dose(fields, row))
                        .toList(),
                wound == null ? Effect.NOTHING : Effect.damage(Dice.parse(wound), null),
                fields.immunities(UserText.word(HazardKind.POISON)));
    }

    private static DosedPoison.Dose dose(HazardFields fields, Row row) {
        Effect damage = fields.effect(row, "damage", false, BookNotation::eachRound);
        // Under any key, a condition with its own time lands once, and one without lasts for the rounds.
        List<Part> once = new ArrayList<>(fields.effect(row, "effect", false).parts());
        row.words("condition", typed -> conditions(fields, typed)).forEach(once::addAll);
        if (!row.has("rounds") && damage.parts().stream().allMatch(TimedCondition.class::isInstance)) {
            once.addAll(damage.parts());
            damage = Effect.NOTHING;
        }
        List<Condition> held = new Effect(once).lasting();
        once.removeIf(LastingCondition.class::isInstance);
        Modifiers modifiers = Modifiers.of(new Handicap(handicap(row, "skills"), handicap(row, "stats")))
                .withConditions(held);
        boolean lasts = !damage.isNothing() || !modifiers.equals(Modifiers.NONE);
        if (lasts && !row.has("rounds") && !row.hasMisspelt("rounds")) {
            row.fault(
                    "rounds",
                    Message.of("This dose has damage, a condition or a handicap, but no rounds."),
                    Mend.advice(
                            "Add them, like ",
                            Message.key("rounds", "3"),
                            "; or put what lands once under ",
                            Message.key("effect"),
                            ", like ",
                            Message.syntax("\"effect: paralyzed 1d4 rounds\"", "paralyzed 1d4 rounds"),
                            "."));
        }
        int rounds = row.read("rounds", text -> rounds(text, lasts ? 1 : 0), () -> 0);
        return new DosedPoison.Dose(
                row.read("threshold", text -> Range.from(0).read(BookNotation.percent(text), Message.key("threshold"))),
                damage,
                rounds,
                new Effect(List.copyOf(once)),
                modifiers.plus(Modifiers.of(damage.lasting())));
    }

    private static int handicap(Row row, String key) {
        return row.read(key, text -> new Range(0, 1000).read(BookNotation.handicap(text), Message.key(key)));
    }

    private static int rounds(String typed, int least) {
        if (Span.isRolled(UserText.key(typed))) {
            throw new Refusal(
                    Message.of(Message.key("rounds"), " must be a fixed number."),
                    Mend.advice(
                            "For a condition with a rolled time, write it like ",
                            Message.key("effect", "paralyzed 1d4 rounds"),
                            "."));
        }
        return new Range(least, MOST_ROUNDS).read(ROUNDS.matcher(typed).replaceFirst(""), Message.key("rounds"));
    }

    /** Under this key, several words can only be the name of a condition, declared or not. */
    private static List<Part> conditions(HazardFields fields, String typed) {
        if (typed.chars().noneMatch(Character::isDigit) && !typed.contains(" and ") && typed.contains(" ")) {
            return List.of(new LastingCondition(fields.condition(typed)));
        }
        return fields.parse(typed).parts();
    }
}
