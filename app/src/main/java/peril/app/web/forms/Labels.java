package peril.app.web.forms;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import peril.app.web.http.Html;

/** What a form calls a command's arguments and options, where the command's own word would not tell a GM. */
public final class Labels {
    /** By the command and the field, or by the field alone. */
    private static final Map<String, String> LABELS = Map.ofEntries(
            entry("DICE", "How much"),
            entry("LIGHT", "Which light"),
            entry("N", "Number"),
            entry("THING", "What"),
            entry("advance DURATION", "How long"),
            entry("advance --through", "Without stopping"),
            entry("antidote HAZARD", "Against what"),
            entry("bonus N", "Amount"),
            entry("bonus TARGET", "Applies to"),
            entry("bonus --name", "What gives it"),
            entry("bonus --remove", "Take it away"),
            entry("bonus --stack", "Let it stack"),
            entry("bonus --type", "Kind of bonus"),
            entry("clock --time", "Time of day"),
            entry("condition --custom", "My own condition"),
            entry("condition --remove", "Take it away"),
            entry("end HAZARD", "What ends"),
            entry("expose --daily", "Each day"),
            entry("give --count", "How many"),
            entry("note TEXT", "Note"),
            entry("note --in", "Remind me in"),
            entry("rations none|half|normal|triple", "Their rations"),
            entry("rest none|nightly|bed", "Their rest"),
            entry("reveal HAZARD", "What they learn of"),
            entry("save SAVE", "Which save"),
            entry("save --custom", "My own condition"),
            entry("save --fail", "On a failure"),
            entry("save --pass", "On a success"),
            entry("take --count", "How many"));

    private Labels() {}

    /** {@code field} is a word of the command's usage, such as {@code DICE}, or an option with its dashes. */
    public static String of(String verb, String field) {
        String plain = Html.label(field.replaceFirst("^--", "").toLowerCase(Locale.ROOT));
        return LABELS.getOrDefault(verb + " " + field, LABELS.getOrDefault(field, plain));
    }
}
