package peril.app.campaign.history;

import java.util.List;
import java.util.Set;
import peril.play.Event;

/**
 * A stretch of the log, all from one command.
 *
 * @param id grows along the log, with gaps
 * @param player the name of the character whose player gave the command; empty if the GM did
 * @param continued whether an earlier chunk began this command
 * @param at when the command, or the answer, was given
 */
public record LogChunk(
        long id, int command, String line, String player, Mark mark, boolean continued, long at, List<Line> lines) {
    /** Whether a command has been corrected. */
    public enum Mark {
        PLAYED,
        AMENDED,
        STRUCK
    }

    /**
     * An event, with its rolls numbered.
     *
     * @param witnesses the ids of others whose players are told of it too
     */
    public record Line(Event event, List<Roll> rolls, List<String> witnesses) {
        /** Whether the player of any of these ids is told of it. The empty id is that of a line for everyone. */
        public boolean isToldTo(Set<String> ids) {
            return !event.seen().isEmpty()
                    && (ids.contains(event.whoId()) || witnesses.stream().anyMatch(ids::contains));
        }
    }

    /** "by Scout's player"; empty for a command of the GM's. */
    public String byline() {
        return player.isEmpty() ? "" : "by " + Receipt.player(player);
    }

    public LogChunk with(List<Line> next) {
        return new LogChunk(id, command, line, player, mark, continued, at, next);
    }
}
