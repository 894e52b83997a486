package peril.dice;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The point in a fight at which an effect ends. Outside a fight, each of these is taken to be one round away. */
public enum NamedTurn {
    NEXT_END("end of next turn", "the end of their next turn", "end of (?:its |their )?next turn"),
    NEXT_START("start of next turn", "the start of their next turn", "start of (?:its |their )?next turn"),
    /** The end of the current turn if it is the victim's, and otherwise the end of their next. */
    OWN_END("end of turn", "the end of their turn", "end of (?:its |their )?turn"),
    /** The source is whoever's turn it is as the effect lands. */
    SOURCE_END(
            "end of source's next turn",
            "the end of its source's next turn",
            "end of (?:the |its )?(?:source|monster)'s next turn");

    private final String typed;
    private final String said;
    private final Pattern words;

    NamedTurn(String typed, String said, String words) {
        this.typed = typed;
        this.said = said;
        this.words = Pattern.compile("until (?:the )?" + words);
    }

    static Optional<NamedTurn> read(String text) {
        return text.equals("next turn") || text.equals("next-turn")
                ? Optional.of(NEXT_END)
                : Stream.of(values())
                        .filter(turn -> turn.words.matcher(text).matches())
                        .findFirst();
    }

    /** The words as they are written in an effect. */
    public String typed() {
        return "until " + typed;
    }

    /** The words as they appear in the log. */
    public String say() {
        return "until " + said;
    }
}
