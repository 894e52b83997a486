package peril.hazard;

import java.util.List;
import peril.dice.Dice;
import peril.dice.Span;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Measure;

/**
 * An option of a command or hazard, as data. Parsing, help, completion and web forms all come from it.
 *
 * @param fallback the default as it would be typed; empty if there is none
 * @param range for a number, all that it may be
 * @param label what a form calls it; empty if its name will do
 */
public record Option(
        String name,
        Type type,
        List<String> choices,
        String fallback,
        boolean required,
        String help,
        Range range,
        String label)
        implements Message.Named {
    /** What kind of value an option takes. */
    public enum Type {
        FLAG,
        CHOICE,
        NUMBER,
        DURATION,
        DISTANCE,
        TEMPERATURE,
        DICE,
        TEXT;

        /** Whether a value may be typed as several words, like {@code 8 hours}. */
        public boolean takesManyWords() {
            return this != FLAG && this != CHOICE && this != NUMBER;
        }
    }

    /** The value of a flag that is given. */
    public static final String YES = "yes";

    public Option(String name, Type type, List<String> choices, String fallback, boolean required, String help) {
        this(name, type, choices, fallback, required, help, Range.ANY, "");
    }

    public static Option of(String name, Type type, String help) {
        return new Option(name, type, List.of(), "", false, help);
    }

    public static Option flag(String name, String help) {
        return of(name, Type.FLAG, help);
    }

    public static Option number(String name, Range range, String help) {
        return new Option(name, Type.NUMBER, List.of(), "", false, help, range, "");
    }

    public static Option choice(String name, List<String> choices, String fallback, String help) {
        return new Option(name, Type.CHOICE, choices, fallback, false, help);
    }

    public Option needed() {
        return new Option(name, type, choices, fallback, true, help, range, label);
    }

    public Option labelled(String words) {
        return new Option(name, type, choices, fallback, required, help, range, words);
    }

    /** Its name with the dashes, by which a refusal and a form know it. */
    @Override
    public String typed() {
        return "--" + name;
    }

    /** The value of a number, or a refusal. */
    public int number(String value) {
        return Refusal.about(typed(), () -> range.read(value, Message.option(name)));
    }

    /** The value in its usual spelling, or a refusal. */
    public String check(String typed) {
        return Refusal.about(typed(), () -> tidy(typed));
    }

    private String tidy(String typed) {
        String value = UserText.key(typed);
        switch (type) {
            case FLAG -> value = UserText.yesOrNo(typed, Message.of(this)) ? YES : "no";
            case CHOICE -> {
                if (!choices.contains(value)) {
                    throw Spelling.unknown(Message.of(this), typed, choices);
                }
            }
            case NUMBER -> value = Integer.toString(number(typed));
            case DURATION -> value = Span.lasting(typed, Span::positive).toString();
            case DISTANCE -> value = Measure.DISTANCE.tidy(typed);
            case TEMPERATURE -> value = Measure.TEMPERATURE.tidy(typed);
            case DICE -> value = Dice.parse(typed).toString();
            case TEXT -> value = typed;
        }
        return value;
    }

    /** As help shows it: {@code --voltage jolt|low}. */
    public String usage() {
        return "--" + name
                + (type == Type.FLAG ? "" : " " + (type == Type.CHOICE ? String.join("|", choices) : type.name()));
    }

    /** The help, with the default or the need for it. */
    public String explain() {
        return (help + (required ? " Needed." : fallback.isEmpty() ? "" : " Default: " + fallback + ".")).strip();
    }
}
