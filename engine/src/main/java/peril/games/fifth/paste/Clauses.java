package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.VICTIM;
import static peril.games.fifth.paste.Phrases.VICTIMS;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.dice.NamedTurn;
import peril.dice.Span;
import peril.games.fifth.paste.Outcome.State;

/**
 * Reads a sentence that does things to the victim, clause by clause. If a clause is not understood, only the damage
 * before it is kept.
 */
final class Clauses {
    /** This is not a condition in the book. Whatever depends on it lasts until the GM ends the hazard. */
    static final String SWALLOWED = "swallowed";

    private static final Pattern WHILE =
            Phrases.of("(?:while (?:it has the )?(" + CONDITION + "|swallowed)(?: condition| (?:in )?this way| by "
                    + MONSTER + ")?|until (?:this|the) (grapple|poison|curse) ends), ");

    private static final Pattern UNTIL = Phrases.of("(until [^,]{1,120}), ");
    private static final Pattern AFFLICTED =
            Phrases.of("(?=(?:the|an?) (" + CONDITION + "|swallowed|engulfed) (?:target|creature) )");
    private static final Pattern JOIN = Phrases.of("[,;]? (?:and|but) |[,;] ");
    private static final Pattern AND = Phrases.of(",? and |; ");
    private static final Pattern SUBJECT = Phrases.of(VICTIM + " (?:also |then )?");
    private static final Pattern NEW_SUBJECT = Phrases.of(VICTIM + " |" + VICTIMS + " ");
    private static final Pattern AT_ONCE = Phrases.of(", (?:at which point|when) it repeats the " + SAVE);
    private static final Pattern EVEN_AFTER = Phrases.of(", even after regaining hit points");

    private static final Pattern REPEATS = Phrases.of(
            "(?:repeats|(?:can|must) (?:also )?repeat) the " + SAVE
                    + " (?:at the end of (?:(" + Phrases.EACH_TURN
                    + "|its turn)|its next turn(?: if it is still \\w+)?)|every (" + Phrases.TIME
                    + ") that elapse)(, ending the (?:effect|\\w+ condition)(?: on itself)?(?: early)? (?:on a success|with a success(?:ful save)?))?$");

    /** What the monster itself may do, which is for the GM who runs it. */
    private static final Pattern OF_THE_MONSTER = Phrases.of(MONSTER
            + " (?:(?:can't|cannot|can) (?:then |automatically )?(?:bite|constrict|use|make|smother|hit|attack|grapple|fly|take this action)"
            + "|regains) (?:(?!, |DC \\d| and " + VICTIM + " (?:is|has|takes|must|can't)).){1,120}(?=$|, )");

    /** Clauses that Peril cannot play, but that are known not to change the meaning of the others. */
    private static final Pattern UNPLAYED = Phrases.of(
            "(?:(?:is|be) )?(?:pushed|pulled|flung|thrown)(?: up)?(?: to)? \\d+ (?:feet|ft\\.?)(?: (?!and |until |for |if |unless |or )[\\p{L}'-]+){0,9}"
                    + "|" + MONSTER
                    + " (?:pulls|pushes) the target(?: up to)? \\d+ feet(?: straight)? (?:toward|away from) itself"
                    + "|can't (?:teleport|speak|breathe|cast spells with a verbal component)|subtracts "
                    + Phrases.AMOUNT + " from its damage rolls"
                    + "|(?:is )?(?:suffocating|unable to breathe|at risk of suffocating)(?: unless it can breathe water)?"
                    + "|has total cover against attacks and other effects outside the \\w+"
                    + "|takes " + Phrases.DAMAGE + " at the (?:start|end) of each of " + MONSTER + "'s turns");

    private final Cursor at;
    private final Outcome known;
    private final boolean offTurn;
    private final boolean swallows;
    private final Said said = new Said();

    // A phrase at the start of the sentence that applies to every clause.
    private String opening = "";
    private @Nullable Lasts shared;

    /** The conditions before this index have their duration, or need none. */
    private int settled;

    private boolean ambiguous;

    /**
     * @param known what has been read of the same outcome, on which a clause may rest
     * @param offTurn whether the monster does this outside its own turn
     */
    private Clauses(String sentence, Outcome known, boolean offTurn, boolean swallows) {
        this.at = new Cursor(sentence);
        this.known = known;
        this.offTurn = offTurn;
        this.swallows = swallows;
    }

    /** Empty if none of it can be played. */
    static Optional<Said> read(String sentence, Outcome known, boolean offTurn, boolean swallows) {
        Clauses whole = new Clauses(sentence, known, offTurn, swallows);
        return whole.read() ? Optional.of(whole.said) : damageAlone(sentence);
    }

    /**
     * Whether the sentence begins by naming a condition, as "while poisoned" does, and so applies only if that has
     * landed.
     */
    static boolean isRider(String sentence) {
        return WHILE.matcher(sentence).lookingAt()
                || AFFLICTED.matcher(sentence).lookingAt();
    }

    private static Optional<Said> damageAlone(String sentence) {
        Cursor at = new Cursor(sentence);
        Said said = new Said();
        at.take(SUBJECT);
        if (isRider(sentence) || !Deeds.read(at, said) || said.outcome.damage.isEmpty() || at.take(AND) == null) {
            return Optional.empty();
        }
        said.unplayed.add(at.rest());
        return Optional.of(said);
    }

    private boolean read() {
        if (!open()) {
            return false;
        }
        do {
            if (!clause()) {
                return false;
            }
        } while (!at.isDone() && at.take(JOIN) != null);
        if (!at.isDone() || said.overfull || (shared != null && !last(shared))) {
            return false;
        }
        // Repeating damage needs something to end it. Harm that lands once cannot have a duration.
        boolean open = shared != null && time(shared).filter(String::isEmpty).isPresent();
        return (said.tick == null || open)
                && (shared == null || (said.outcome.damage.isEmpty() && said.outcome.harms.isEmpty()));
    }

    private boolean open() {
        MatchResult found = at.take(WHILE);
        found = found == null ? at.take(AFFLICTED) : found;
        if (found != null) {
            String anchor = Lasts.conditionOf(found.group(1) == null ? found.group(2) : found.group(1));
            shared = new Lasts("", anchor.equals("engulfed") ? SWALLOWED : anchor, false, "", false);
            opening = found.group().isEmpty() ? "while " + anchor + ", " : found.group();
            return time(shared).isPresent();
        }
        found = at.take(UNTIL);
        if (found != null) {
            Cursor words = new Cursor(" " + found.group(1));
            shared = Lasts.read(words);
            opening = found.group();
            return shared != null && words.isDone();
        }
        return true;
    }

    private boolean clause() {
        int start = at.place();
        if (at.take(UNPLAYED) == null && at.take(OF_THE_MONSTER) != null) {
            return true;
        }
        at.moveTo(start);
        ambiguous |= at.sees(NEW_SUBJECT) && !waiting().isEmpty();
        at.take(SUBJECT);
        MatchResult repeats = at.take(REPEATS);
        if (repeats != null) {
            String when = repeats.group(1) != null
                    ? Said.Repeat.EACH_TURN
                    : repeats.group(2) != null ? Phrases.time(repeats.group(2)) : Said.Repeat.NEXT_TURN;
            said.repeat = new Said.Repeat(when, at.since(start));
            return repeats.group(3) != null || when.equals(Said.Repeat.NEXT_TURN);
        }
        if (at.take(UNPLAYED) != null) {
            // A duration after this clause may also belong to the conditions before it.
            boolean alone = waiting().isEmpty();
            boolean lasts = Lasts.read(at) != null;
            // A first clause, such as "a swallowed creature ...", already includes the opening.
            said.unplayed.add((start == 0 ? "" : opening) + at.since(start));
            return alone || !lasts;
        }
        int states = said.outcome.states.size();
        if (!Deeds.read(at, said)) {
            return false;
        }
        Lasts lasts = said.outcome.states.size() > states ? Lasts.read(at) : null;
        at.take(EVEN_AFTER);
        if (lasts != null && lasts.time().equals(NamedTurn.NEXT_END.typed()) && at.take(AT_ONCE) != null) {
            said.repeat = new Said.Repeat(Said.Repeat.NEXT_TURN, at.since(start));
            return last(new Lasts("", "", false, "", false));
        }
        if (lasts != null
                && shared != null
                && lasts.time().isEmpty()
                && lasts.anchor().isEmpty()) {
            lasts = new Lasts(
                    shared.time(), shared.anchor(), lasts.untilDamaged(), lasts.event(), shared.namesMonster());
        }
        return lasts == null || (!ambiguous && last(lasts));
    }

    /** The conditions that a duration would now be given to. A grapple with an escape has none. */
    private List<State> waiting() {
        List<State> states = said.outcome.states;
        return states.subList(settled, states.size()).stream()
                .filter(state -> state.canLast() && !(state.id().equals("grappled") && !said.ends.isEmpty()))
                .toList();
    }

    /**
     * Gives a duration to the conditions that wait for one. Returns false if it depends on a condition that has not
     * landed, or if several would share one roll.
     */
    private boolean last(Lasts lasts) {
        Optional<String> time = time(lasts);
        if (time.isEmpty() || (Span.isRolled(time.get()) && waiting().size() > 1)) {
            return false;
        }
        boolean byHand = lasts.namesMonster() && offTurn;
        if (byHand) {
            String point = lasts.time().equals(NamedTurn.SOURCE_END.typed()) ? "end" : "start";
            said.ends.add("at the " + point + " of the monster's next turn");
            said.unplayed.add(
                    "this is done outside the monster's turn, so end it yourself at the " + point + " of its next");
        }
        List<State> states = said.outcome.states;
        for (State state : waiting()) {
            states.set(states.indexOf(state), new State(state.id(), byHand ? "" : time.get(), lasts.untilDamaged()));
        }
        settled = states.size();
        if (!lasts.event().isEmpty()) {
            said.ends.add(lasts.event());
        }
        if (!List.of("", Lasts.SAME, SWALLOWED).contains(lasts.anchor())) {
            said.restsOn = lasts.anchor();
        }
        return true;
    }

    private Optional<String> time(Lasts lasts) {
        if (lasts.anchor().isEmpty() || (lasts.anchor().equals(SWALLOWED) && swallows)) {
            return Optional.of(lasts.time());
        }
        List<State> earlier = known.lasting();
        Optional<State> anchor = lasts.anchor().equals(Lasts.SAME)
                ? earlier.stream().reduce((first, later) -> later)
                : said.outcome.find(lasts.anchor()).or(() -> known.find(lasts.anchor()));
        // A rolled time would be rolled separately for each condition, and damage would end only one of them.
        return anchor.filter(state -> !state.untilDamaged() && !Span.isRolled(state.time()))
                .map(State::time);
    }
}
