package peril.creature;

/**
 * Something in a step that a daily digest should keep.
 *
 * @param text in the GM's words, like "sickened 2"
 * @param condition the id of the condition that began or changed; empty if it is about something else
 * @param value that condition's value, or 0
 */
public record Highlight(String text, String condition, int value) {
    /** What it has in common with the same news at another value. */
    public String subject() {
        return condition.isEmpty() ? text : condition;
    }
}
