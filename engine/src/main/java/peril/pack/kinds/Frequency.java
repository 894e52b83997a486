package peril.pack.kinds;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.hazard.mechanism.LaterSaves;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;

/**
 * When later saves fall, as a row's {@code frequency} has it.
 *
 * @param limit how many there are; 0 if there is no end to them
 */
record Frequency(LaterSaves.When when, long interval, int limit) {
    private static final Pattern FORM = Pattern.compile("(.+?)(?: for (.+))?");
    private static final Map<String, LaterSaves.When> AT_DAWN =
            Map.of("dawn", LaterSaves.When.DAWN, "after rest", LaterSaves.When.AFTER_REST);

    static Frequency parse(String typed) {
        Matcher form = FORM.matcher(UserText.key(typed));
        String each = form.matches() ? form.group(1) : typed;
        LaterSaves.When when = AT_DAWN.getOrDefault(each, LaterSaves.When.EACH_INTERVAL);
        long interval = when == LaterSaves.When.EACH_INTERVAL ? BookNotation.duration(each) : Durations.DAY;
        long length = form.group(2) == null ? 0 : BookNotation.duration(form.group(2));
        if (length % interval != 0 || length / interval > UserText.LARGEST) {
            throw new Refusal(
                    Refusal.quote(typed) + " must last for a whole number of saves.",
                    "Write it like 1/round for 6 rounds.");
        }
        return new Frequency(when, interval, (int) (length / interval));
    }

    /** Notes any of these keys that is given though there are no later saves. */
    static void neededBy(Row row, String... keys) {
        Stream.of(keys)
                .filter(key -> row.has(key) && !row.has("frequency"))
                .forEach(key -> row.fault(
                        key,
                        Message.of(Message.key(key), " means nothing without later saves."),
                        Mend.advice("Add a frequency, or remove it.")));
    }
}
