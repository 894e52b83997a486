package peril.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Highlight;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.units.Clock;

/**
 * One line of the log.
 *
 * @param who empty for the whole party
 * @param whoId the id on their sheet, which outlasts a change of name; empty for the whole party
 * @param cause a hazard's id or a topic of the rulebook; may be empty
 * @param text the GM's words
 * @param seen the words for that character's player, or for every player if {@code who} is empty; empty if hidden
 * @param highlights what a daily digest should keep
 */
public record Event(
        long at,
        String who,
        String whoId,
        String cause,
        Style kind,
        String text,
        String seen,
        List<Narration.Roll> rolls,
        List<Highlight> highlights,
        @Nullable Health health) {
    /** What sort of line it is. */
    public enum Style {
        PLAY,
        /** Something for the GM to weigh, which Peril will not do by itself. */
        REMINDER
    }

    /** Where the step left the character. {@code scores} names the harmed abilities, like "Con 11". */
    public record Health(int change, int hp, int maxHp, String scores) {}

    /** Whoever hears events. With none, no event or string is built. */
    @FunctionalInterface
    public interface Listener {
        void hear(Event event);
    }

    static Event plain(long at, @Nullable Sheet who, String cause, Style kind, String text, String seen) {
        return new Event(
                at,
                who == null ? "" : who.name(),
                who == null ? "" : who.id(),
                cause,
                kind,
                text,
                seen,
                List.of(),
                List.of(),
                null);
    }

    /** As the GM reads it aloud: "Day 1 10:00  Scout  Fortitude against cold: ...". */
    @Override
    public String toString() {
        return say(at, who, kind == Style.REMINDER, text);
    }

    public static String say(long at, String who, boolean reminder, String text) {
        return Clock.say(at) + "  " + (who.isEmpty() ? "" : who + "  ") + (reminder ? "Reminder: " : "") + text;
    }
}
