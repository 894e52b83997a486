package peril.odds.party;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.group.Group;
import peril.odds.walk.StepCache;
import peril.play.Play;
import peril.play.PlayPoint;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/**
 * A party's {@link Play} through trial after trial, which is run only where a trial meets something new. It goes a
 * <em>move</em> at a time: one command, or one instant. From each {@link PartyState} it keeps the traces of that move.
 * A later trial in the same state asks the same questions of its own walkers, and if their answers are known it is at
 * the next state with no play at all. If they are not, its steps are taken back and the move is played.
 */
public final class RememberedPlay {
    /** Once a trial has met this many more new states than known ones, it is unlikely to meet a known one again. */
    private static final int PATIENCE = 8;

    // Keeping a trace costs about as much as playing the move again. So after the first few, each has to be paid for
    // by moves that were repeated, or failing that be rare among those that were played.
    private static final int FIRST_TRACES = 1000;
    private static final int REPEATS_FOR_A_TRACE = 8;
    private static final int PLAYS_FOR_A_TRACE = 32;

    /**
     * The number of the move that plays the next instant. Lines are numbered up from 0, and advances past the end of
     * the script down from here.
     */
    private static final long NEXT_INSTANT = -1;

    private static final int STATE_BYTES = 700;

    /** A state that has been met, with the traces of the move that was last made from it. */
    static final class Node {
        private final PlayPoint point;
        private final int line;
        private long move;

        // The cached results of quietUntil() and at(), once they have been called.
        private long quietUntil = -1;
        private @Nullable Node later;

        private @Nullable TraceTree<Node> traces;

        private Node(PartyState state) {
            this.point = state.point;
            this.line = state.line;
        }
    }

    private final Walkers walkers;
    private final ChainStepper stepper;
    private final Trace trace;
    private final World start;
    private final long mostBytes;
    private final Map<PartyState, Node> nodes = new HashMap<>();

    /** The cache in whose numbers the states and traces are. */
    private StepCache cache;

    private long bytes;
    private long kept;
    private long repeated;
    private long played;
    private @Nullable Node first;

    // The state of the present trial. It has a node or a play, or both.
    private @Nullable Node node;
    private @Nullable Play play;
    private PlayPoint point;
    private Chance chance;
    private int line;
    private int patience;

    public RememberedPlay(ChainStepper stepper, World start, long mostBytes) {
        this.stepper = stepper;
        this.walkers = stepper.walkers;
        this.trace = stepper.trace;
        this.start = start;
        this.mostBytes = mostBytes;
        this.cache = walkers.cache();
        this.point = new PlayPoint(start, null, false);
        this.chance = stepper;
    }

    public void beginTrial(long luck, StartingPoint from) {
        boolean thrown = !from.unfinished().isEmpty();
        stepper.beginTrial(luck, start.now(), thrown);
        chance = from.thrown().apply(stepper);
        patience = PATIENCE;
        line = 0;
        if (thrown) {
            play = new Play(start, chance, null, stepper);
            from.unfinished().forEach(play::run);
            point = play.point();
            node = null;
            return;
        }
        walkers.setAll(start);
        play = null;
        point = new PlayPoint(start, null, false);
        checkCache();
        first = first != null ? first : find();
        node = first;
    }

    public PlayPoint point() {
        return point;
    }

    /** Plays the next instant of the line of this number, or begins it if no advance is under way. */
    public void goOn(int number, Script.Statement statement) {
        line = number;
        try {
            if (isAdvancing()) {
                playNextInstant();
            } else {
                make(number, play -> play.begin(statement.in(play)));
            }
        } catch (Refusal refusal) {
            throw refusal.at(statement.place());
        }
    }

    void beginAdvance(long until) {
        make(NEXT_INSTANT - 1 - until, play -> play.begin(new Command.Advance(until, true)));
    }

    public boolean isAdvancing() {
        return point.advance() != null;
    }

    void playNextInstant() {
        make(NEXT_INSTANT, Play::playNextInstant);
    }

    /** See {@link Play#nextBesidesSteps}. While a light may go out, it is now. */
    long quietUntil() {
        Node from = Objects.requireNonNull(node);
        if (from.quietUntil < 0) {
            from.quietUntil = isLit() ? 0 : Play.from(point, chance, stepper).nextBesidesSteps();
        }
        return from.quietUntil;
    }

    /** The state at an instant before that, if nothing watched changes. The walkers' clock is there already. */
    @Nullable
    Node at(long instant) {
        Node from = Objects.requireNonNull(node);
        if (from.later == null || from.later.point.setting().now() != instant) {
            point = new PlayPoint(from.point.setting().at(instant), point.advance(), point.diverged());
            from.later = find();
            point = from.point;
        }
        if (from.later != null) {
            from.later.quietUntil = from.quietUntil;
        }
        return from.later;
    }

    /** The present state. Null if it is not remembered. */
    @Nullable
    Node node() {
        return node;
    }

    /** Goes back to a state. The walkers are the caller's to put back. */
    void resume(Node earlier) {
        node = earlier;
        point = earlier.point;
        line = earlier.line;
        stepper.roster.beginTrial();
        play = null;
    }

    boolean isHalfFull() {
        return bytes > mostBytes / 2;
    }

    /** Drops the states before so many seconds from the start, to which no trial will come back. */
    void forgetBefore(long elapsed) {
        int had = nodes.size();
        nodes.keySet().removeIf(state -> state.elapsed < elapsed);
        bytes = bytes / Math.max(1, had) * nodes.size();
        first = null;
    }

    /** How many moves have been played, and not repeated. */
    long played() {
        return played;
    }

    public double shareRepeated() {
        return (double) repeated / (repeated + played);
    }

    /** Makes a move. Its number is equal for any two that do the same. */
    private void make(long move, Consumer<Play> work) {
        walkers.checkRoom(point.setting());
        checkCache();
        Node from = node;
        if (from == null || from.traces == null || from.move != move || !repeat(from.traces)) {
            play(from, move, work);
        }
    }

    private boolean repeat(TraceTree<Node> traces) {
        walkers.enter(point.setting());
        walkers.mark();
        Node end = traces.follow(walkers);
        if (end == null) {
            walkers.reset();
            return false;
        }
        repeated++;
        node = end;
        point = node.point;
        play = null;
        patience = Math.min(PATIENCE, patience + 1);
        return true;
    }

    private void play(@Nullable Node from, long move, Consumer<Play> work) {
        play = play != null ? play : Play.from(point, chance, stepper);
        if (from != null && keepsMore() && !isLit()) {
            trace.begin();
        }
        walkers.enter(point.setting());
        stepper.roster.forget();
        played++;
        try {
            work.accept(play);
        } catch (RuntimeException refused) {
            trace.giveUp();
            throw refused;
        }
        point = play.point();
        boolean whole = trace.end() && !checkCache();
        node = patience > 0 || walkers.triesEveryWay() ? find() : null;
        if (whole && from != null && node != null) {
            keep(from, move, node);
        }
    }

    private void keep(Node from, long move, Node to) {
        long grown = from.traces == null || from.move != move ? -1 : from.traces.add(trace, to);
        if (grown < 0) {
            from.traces = new TraceTree<>(trace, 0, to);
            from.move = move;
            grown = from.traces.bytes();
        }
        bytes += grown;
        kept++;
    }

    private boolean keepsMore() {
        return bytes < mostBytes
                && (walkers.triesEveryWay()
                        || kept < FIRST_TRACES + repeated / REPEATS_FOR_A_TRACE + played / PLAYS_FOR_A_TRACE);
    }

    /** Light changes people with no step of theirs, so no trace is kept while any may burn. */
    private boolean isLit() {
        return !point.setting().lights().lamps().isEmpty();
    }

    /** The present state, if it is worth remembering. A crowd is never the same twice. */
    private @Nullable Node find() {
        if (walkers.places().length > Group.LARGEST_PARTY
                || walkers.clock.thrown
                || (isLit() && !walkers.triesEveryWay())) {
            return null;
        }
        PartyState state = new PartyState(point, line, walkers);
        Node known = nodes.get(state);
        if (known == null && keepsMore()) {
            patience--;
            known = new Node(state);
            nodes.put(state, known);
            bytes += STATE_BYTES;
        } else if (known == null) {
            patience = 0;
        }
        return known;
    }

    /** Forgets everything if the walkers have begun a new cache, and says whether they have. */
    private boolean checkCache() {
        if (Objects.equals(cache, walkers.cache())) {
            return false;
        }
        cache = walkers.cache();
        nodes.clear();
        bytes = 0;
        first = null;
        node = null;
        return true;
    }
}
