package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** What one sentence says. None of it counts until the whole sentence has been read. */
final class Said {
    /** What lands again and again with no save. {@code moment} is empty unless it names a part of the victim's turn. */
    record Tick(String effect, String every, String moment, String words) {}

    /** A save that comes again. */
    record Repeat(String when, String words) {
        static final String EACH_TURN = "1/round";
        static final String NEXT_TURN = "next turn";
    }

    final Outcome outcome = new Outcome();
    final List<String> ends = new ArrayList<>();
    final List<String> unplayed = new ArrayList<>();

    @Nullable
    Tick tick;

    @Nullable
    Repeat repeat;

    /** The type of the damage by which the maximum falls; empty for any, and null if it does not. */
    @Nullable
    String drains;

    String holds = "";
    String restsOn = "";

    boolean swallows;

    /** The words that give a wound; may be empty. */
    String wounds = "";

    /** Whether one who has it already is not given another. */
    boolean once;

    /** Whether the sentence says more than Peril can hold, such as two repeating effects. */
    boolean overfull;

    void state(String id) {
        outcome.states.add(new Outcome.State(id, "", false));
    }

    /** Records a repeating effect, if the last two groups of the match say when it repeats. Returns whether they do. */
    boolean repeats(MatchResult found, String effect) {
        String moment = found.group(found.groupCount() - 1);
        String every = found.group(found.groupCount());
        if (moment == null && every == null) {
            return false;
        }
        overfull |= tick != null;
        tick = new Tick(
                effect,
                every == null ? "1 round" : Phrases.time(every),
                moment == null ? "" : Phrases.lower(moment),
                found.group());
        return true;
    }
}
