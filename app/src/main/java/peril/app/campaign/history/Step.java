package peril.app.campaign.history;

import peril.units.Clock;

/**
 * A command, or an answer that carries one on. Steps never change, and each has a parent, so every history that the
 * campaign has had is a path among them.
 *
 * @param command its number in the log, which an answer shares with the command that asked
 * @param pack the stored text that a {@code pack} or {@code import} read, or 0
 * @param at when it was given
 * @param player the name of the character whose player gave the command; empty if the GM did
 */
public record Step(
        long id,
        long parent,
        int command,
        boolean answer,
        String line,
        LogChunk.Mark mark,
        long pack,
        long at,
        String player) {
    /** The empty campaign. */
    public static final Step ROOT = new Step(1, 0, 0, false, "", LogChunk.Mark.PLAYED, 0, Clock.START, "");

    public Step with(String nextLine, LogChunk.Mark nextMark, long nextPack) {
        return new Step(id, parent, command, answer, nextLine, nextMark, nextPack, at, player);
    }
}
