package peril.hazard;

import java.util.List;
import peril.dice.Dice;
import peril.dice.Span;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Measure;

/**
 * An option of a command or hazard, as data. Parsing, help, completion and web forms all come from it.
 *
 * @param fallback the default as it would be typed; empty if there is none
 */
public record Option(String name, Type type, List<String> choices, String fallback, boolean required, String help) {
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

    public static Option of(String name, Type type, String help) {
        return new Option(name, type, List.of(), "", false, help);
    }

    public static Option choice(String name, List<String> choices, String fallback, String help) {
        return new Option(name, Type.CHOICE, choices, fallback, false, help);
    }

    public Option needed() {
        return new Option(name, type, choices, fallback, true, help);
    }

    /** The value in its usual spelling, or a refusal. */
    public String check(String typed) {
        String value = UserText.key(typed);
        switch (type) {
            case FLAG -> value = UserText.yesOrNo(typed, "--" + name) ? YES : "no";
            case CHOICE -> {
                if (!choices.contains(value)) {
                    throw Spelling.unknown("--" + name, typed, choices);
                }
            }
            case NUMBER ->
                value = Integer.toString(UserText.whole(typed, "--" + name, -UserText.LARGEST, UserText.LARGEST));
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
