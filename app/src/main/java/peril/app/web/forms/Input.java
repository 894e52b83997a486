package peril.app.web.forms;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.hazard.Option;
import peril.script.syntax.Argument;

/**
 * One field of a form.
 *
 * @param placeholder what holds if it is left empty
 * @param choices all that may be chosen, or for a field that is typed in, suggestions
 * @param titles what to show for a choice, if not its value
 */
public record Input(
        String name,
        String label,
        Control control,
        String value,
        String placeholder,
        List<String> choices,
        String hint,
        Map<String, String> titles) {
    public enum Control {
        TEXT,
        NUMBER,
        SELECT,
        CHECK
    }

    public static Input text(String name, String label, List<String> suggestions) {
        return new Input(name, label, Control.TEXT, "", "", suggestions, "", Map.of());
    }

    public static Input number(String name, String label) {
        return new Input(name, label, Control.NUMBER, "", "", List.of(), "", Map.of());
    }

    public static Input select(String name, String label, List<String> choices) {
        return new Input(name, label, Control.SELECT, "", "", choices, "", Map.of());
    }

    /** The field for an option, named as it is typed. */
    public static Input of(Option option, List<String> suggestions) {
        Control control = switch (option.type()) {
            case FLAG -> Control.CHECK;
            case CHOICE -> Control.SELECT;
            case NUMBER -> Control.NUMBER;
            default -> Control.TEXT;
        };
        String label = option.label().isEmpty() ? Html.label(option.name()) : option.label();
        List<String> choices = control == Control.SELECT && !option.required()
                ? Stream.concat(Stream.of(""), suggestions.stream().filter(each -> !each.equals(option.fallback())))
                        .toList()
                : suggestions;
        return new Input(
                "--" + option.name(),
                label,
                control,
                option.required() && !choices.isEmpty() ? choices.get(0) : "",
                option.fallback(),
                choices,
                Stream.of(label + ".", "The " + label + ".").anyMatch(option.help()::equalsIgnoreCase)
                        ? ""
                        : option.help(),
                Map.of());
    }

    public static String label(Argument argument) {
        return argument.label().isEmpty() ? Html.label(argument.name().toLowerCase(Locale.ROOT)) : argument.label();
    }

    public Input with(String typed) {
        return new Input(name, label, control, typed, placeholder, choices, hint, titles);
    }

    /** With what was sent for it, if anything was, even if that is empty. */
    public Input keeping(FormData sent) {
        return sent.fields().containsKey(name) ? with(sent.get(name)) : this;
    }

    public Input otherwise(String fallback) {
        return new Input(name, label, control, value, fallback, choices, hint, titles);
    }

    Input labelled(String words) {
        return new Input(name, words, control, value, placeholder, choices, hint, titles);
    }

    public Input hinting(String help) {
        return new Input(name, label, control, value, placeholder, choices, help, titles);
    }

    public Input titled(Map<String, String> shown) {
        return new Input(name, label, control, value, placeholder, choices, hint, shown);
    }
}
