package peril;

import java.time.Duration;
import peril.play.Event;

/**
 * One line of the log.
 *
 * @param at the time since the midnight that began day 1
 * @param who the character or object; empty for the whole party
 * @param cause a hazard's id, or a topic such as {@code healing}; it may be empty, and may be a secret
 * @param text the line for the GM, with the arithmetic of each roll
 * @param playerText what that character's player may be told; empty if the line is a secret
 * @param hpChange the change in hit points; negative for damage
 * @param reminder whether the line reminds the GM of something that Peril does not play by itself
 */
public record LogLine(
        Duration at, String who, String cause, String text, String playerText, int hpChange, boolean reminder) {
    static LogLine of(Event event) {
        Event.Health health = event.health();
        return new LogLine(
                Duration.ofSeconds(event.at()),
                event.who(),
                event.cause(),
                event.text(),
                event.seen(),
                health == null ? 0 : health.change(),
                event.kind() == Event.Style.REMINDER);
    }

    /** The line as the GM reads it aloud, with its time and name. */
    @Override
    public String toString() {
        return Event.say(at.toSeconds(), who, reminder, text);
    }
}
