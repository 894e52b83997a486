package peril.creature;

/**
 * Something in a step that a daily digest should keep.
 *
 * @param text in the GM's words, like "sickened 2"
 * @param condition the id of the condition that began or changed; empty if it is about something else
 * @param value that condition's value, or 0
 */
public record Highlight(String text, String condition, int value) {
    /** Identifies the subject whatever its value, so that "sickened 1" and "sickened 2" have the same one. */
    public String subject() {
        return condition.isEmpty() ? text : condition;
    }
}
