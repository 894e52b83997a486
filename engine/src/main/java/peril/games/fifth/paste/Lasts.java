package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.TIME;
import static peril.games.fifth.paste.Phrases.VICTIM;
import static peril.games.fifth.paste.Phrases.VICTIMS;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.dice.NamedTurn;

/**
 * How long a condition lasts.
 *
 * @param time as a pack takes it; empty if no clock ends it
 * @param anchor the condition with which it ends, or {@link #SAME}; may be empty
 * @param event what ends it that only the GM can see; may be empty
 * @param namesMonster whether it is counted from the monster's turn
 */
record Lasts(String time, String anchor, boolean untilDamaged, String event, boolean namesMonster) {
    /** As long as the last condition that was named. */
    static final String SAME = "same";

    private static final Pattern FOR = Phrases.of(" for (?:the next )?(" + TIME + ")");
    private static final Pattern SAME_TIME = Phrases.of(" for the same duration");
    private static final Pattern WHILE = Phrases.of(" while (" + Phrases.CONDITION + ") (?:in )?this way");
    private static final Pattern UNTIL_OVER = Phrases.of(" until (?:this|the) (grapple|poison|curse) ends");
    private static final Pattern VICTIMS_TURN = Phrases.of(" until the (start|end) of " + VICTIMS + " next turn");
    private static final Pattern THIS_TURN = Phrases.of(" until the end of " + VICTIMS + " turn");
    private static final Pattern MONSTERS_TURN = Phrases.of(" until the (start|end) of " + MONSTER + "'s? next turn");
    private static final Pattern DAMAGED =
            Phrases.of("(?:,? (?:or )?until|, which ends early if) " + VICTIM + " takes (?:any )?damage(?=$|,| or )");

    private static final Pattern EVENT = Phrases.of(" (until .+)");
    private static final Pattern OR_EVENT = Phrases.of(",? or (?:until )?(.+)");

    /** Words for things that Peril tracks itself. An ending that has one of them is not an event to leave to the GM. */
    private static final Pattern CLOCKED = Phrases.of(
            "\\b(?:turns?(?! with)|rests?|rounds?|minutes?|hours?|days?|dawn|dusk|sav(?:e|es|ing)|damage|hit points?|and (?:"
                    + VICTIM + "|is|has|can't|takes)|, " + VICTIM + ")\\b");

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");

    /** Reads what follows a condition. Null, with the cursor unmoved, if that is no duration. */
    static @Nullable Lasts read(Cursor at) {
        Lasts lasts = first(at);
        boolean damaged = at.take(DAMAGED) != null;
        if (lasts == null && !damaged) {
            MatchResult event = at.take(EVENT, found -> isEvent(found.group(1)));
            return event == null ? null : new Lasts("", "", false, event.group(1), false);
        }
        MatchResult event = at.take(OR_EVENT, found -> isEvent(found.group(1)));
        return new Lasts(
                lasts == null ? "" : lasts.time,
                lasts == null ? "" : lasts.anchor,
                damaged,
                event == null ? "" : "if " + event.group(1),
                lasts != null && lasts.namesMonster);
    }

    static boolean isEvent(String words) {
        return !CLOCKED.matcher(ASIDE.matcher(words).replaceAll("")).find();
    }

    /** The condition that the books call by this word: "grapple" is {@code grappled}. */
    static String conditionOf(String word) {
        return switch (Phrases.lower(word)) {
            case "grapple", "grappling" -> "grappled";
            case "poison" -> "poisoned";
            case "curse" -> "cursed";
            case "petrification" -> "petrified";
            default -> Phrases.lower(word);
        };
    }

    private static @Nullable Lasts first(Cursor at) {
        MatchResult time = at.take(FOR);
        if (time != null) {
            return timed(Phrases.time(time.group(1)), false);
        }
        if (at.take(SAME_TIME) != null) {
            return new Lasts("", SAME, false, "", false);
        }
        MatchResult anchor = at.take(WHILE);
        anchor = anchor == null ? at.take(UNTIL_OVER) : anchor;
        if (anchor != null) {
            return new Lasts("", conditionOf(anchor.group(1)), false, "", false);
        }
        MatchResult victims = at.take(VICTIMS_TURN);
        if (victims != null) {
            return timed((isStart(victims) ? NamedTurn.NEXT_START : NamedTurn.NEXT_END).typed(), false);
        }
        if (at.take(THIS_TURN) != null) {
            return timed(NamedTurn.OWN_END.typed(), false);
        }
        MatchResult monsters = at.take(MONSTERS_TURN);
        return monsters == null ? null : timed(isStart(monsters) ? "1 round" : NamedTurn.SOURCE_END.typed(), true);
    }

    private static boolean isStart(MatchResult found) {
        return found.group(1).equalsIgnoreCase("start");
    }

    private static Lasts timed(String time, boolean namesMonster) {
        return new Lasts(time, "", false, "", namesMonster);
    }
}
