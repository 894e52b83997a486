package peril.app.web.hazards;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.web.http.FieldRefusal;
import peril.app.web.http.FormData;
import peril.app.web.http.FormWording;
import peril.text.Refusal;

/** Traces a fault in the pack that a form came to back to the field, since the GM has seen no file. */
record DraftFault(FormData form, String file, String text) {
    /** A key of the hazard, or one of a row of a group, as {@link PackText} indents them. */
    private static final Pattern KEY = Pattern.compile("( {4})?( {4}| {2}- | {2})?([a-z-]+):.*");

    private static final Pattern KEY_WITH_VALUE = Pattern.compile("(?<=like |Add |Use )\"?\\b([a-z-]+): ([^\",.]+)\"?");
    private static final Pattern BARE_KEY =
            Pattern.compile("\"[^\"]*\"|^[a-z][a-z-]*(?= )|\\b(?:dc|at-once|grace-per-con|another-dose)\\b");

    /** The first fault, beside its field if it has one. */
    RuntimeException of(Refusal refusal) {
        Matcher own = Pattern.compile("(?m)^" + Pattern.quote(file) + ":(\\d+)(?::\\d+)?: (.*)")
                .matcher(refusal.getMessage());
        if (!own.find()) {
            return new Refusal(
                    "Another pack uses this hazard as it was, and would no longer work.", "Change that first.");
        }
        String key = "";
        String field = "";
        int row = 0;
        for (String line : text.lines().limit(Long.parseLong(own.group(1))).toList()) {
            Matcher found = KEY.matcher(line);
            if (!found.matches() || found.group(1) == null) {
                continue;
            }
            if (found.group(2) == null) {
                key = found.group(3);
                field = key;
                row = -1;
            } else {
                field = key + "." + found.group(3);
                row += found.group(2).contains("-") ? 1 : 0;
            }
        }
        String message = reworded(own.group(2));
        return form.fields().containsKey(field)
                ? new FieldRefusal(field, Math.max(0, row), message)
                : new Refusal(message);
    }

    /** Keys become labels: {@code like "rounds: 3"} is {@code like 3 under Rounds}. */
    private static String reworded(String message) {
        String cause = message.replaceFirst("^(.* is already defined) at .*", "$1. Choose another name.");
        String labelled = BARE_KEY.matcher(cause)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().startsWith("\"") ? found.group() : HazardKeys.label(found.group())));
        Matcher advice = KEY_WITH_VALUE.matcher(labelled);
        return FormWording.of(advice.replaceAll(
                found -> Matcher.quoteReplacement(found.group(2) + " under " + HazardKeys.label(found.group(1)))));
    }
}
