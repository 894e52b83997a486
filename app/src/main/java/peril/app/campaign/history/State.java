package peril.app.campaign.history;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.dice.Question;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.pack.Packs;
import peril.play.StopReason;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/**
 * Everything that a command leaves behind for the next.
 *
 * @param rolls how many roll numbers have been given out
 * @param players by character id
 * @param kept rolls to reuse if they are asked for again. They come from steps that wait, or from beyond a stop
 *     that a replay made earlier.
 */
public record State(
        World world,
        SeededDice.State dice,
        int rolls,
        Map<String, Player> players,
        List<Roll> kept,
        @Nullable Wait waiting,
        @Nullable Stop stop) {
    /** How someone rolls, and how many times they have been asked to. */
    public record Player(DiceMode mode, int answered) {
        static final Player NEW = new Player(DiceMode.AUTO, 0);
    }

    /**
     * A command that is waiting for a roll.
     *
     * @param line the command's text. It is empty if time is passing, which needs only {@code until}, {@code
     *     through} and {@code toArrival}. It is also empty, with an {@code until} of 0, if only a consequence of the
     *     command waits.
     * @param stops reasons to stop that have come up at this instant
     */
    public record Wait(
            String line,
            long until,
            boolean through,
            boolean toArrival,
            List<StopReason> stops,
            List<Question> questions) {
        /** A command that passes no time of its own. */
        public Wait(String line, List<Question> questions) {
            this(line, 0, false, false, List.of(), questions);
        }
    }

    public static State fresh(long seed) {
        return of(World.fresh(Packs.builtIn()), seed);
    }

    /** A world with no history. */
    public static State of(World world, long seed) {
        return new State(world, new SeededDice.State(seed, 0, 0), 0, Map.of(), List.of(), null, null);
    }

    public Player player(String id) {
        return players.getOrDefault(id, Player.NEW);
    }

    /** Whether this is rolled by hand. A healer's roll goes by the healer's way of rolling, and not the patient's. */
    public boolean isByHand(Question question) {
        String roller = question.by().isEmpty()
                ? question.whoId()
                : world.find(question.by()).map(Creature::id).orElse("");
        return player(roller).mode().rolls(question);
    }

    public List<PendingRoll> asks() {
        return waiting == null
                ? List.of()
                : waiting.questions().stream()
                        .map(question -> PendingRoll.of(
                                question, player(question.whoId()).answered()))
                        .toList();
    }

    /**
     * The earliest instant that counts as the present for a roll. In a fight, what is due may be a few seconds
     * behind the clock.
     */
    public long presentFrom() {
        return world.journey().turns() == null ? world.now() : world.now() - Durations.ROUND + 1;
    }

    /** The rolls already made in the steps that wait. */
    public List<Roll> rolled() {
        Set<String> held = asks().stream()
                .flatMap(ask -> Stream.of(ask.question().who(), ask.who()))
                .collect(Collectors.toSet());
        return kept.stream()
                .filter(roll -> roll.question().at() >= presentFrom()
                        && roll.question().at() <= world.now()
                        && held.contains(roll.question().who()))
                .toList();
    }

    public State with(String id, Player player) {
        Map<String, Player> next = new TreeMap<>(players);
        next.put(id, player);
        return new State(world, dice, rolls, next, kept, waiting, stop);
    }

    /** A copy in which the time left to play, after the wait or the stop, is the rest of this advance. */
    public State runningTo(Command.Advance advance) {
        boolean toArrival = advance.goal() != null;
        if (waiting != null) {
            Wait longer = new Wait(
                    waiting.line(),
                    advance.until(),
                    waiting.through(),
                    toArrival,
                    waiting.stops(),
                    waiting.questions());
            return new State(world, dice, rolls, players, kept, longer, null);
        }
        long left = advance.isOverIn(world) ? 0 : advance.until() - world.now();
        Stop next = new Stop(stop == null ? List.of() : stop.causes(), left, toArrival && left > 0);
        return new State(world, dice, rolls, players, kept, null, stop == null && next.left() == 0 ? null : next);
    }

    /**
     * A copy that keeps an earlier stop, if its causes still hold. A stop with no time left ends when the GM acts,
     * but not when a player does.
     */
    public State stillStoppedBy(Stop earlier) {
        Stop still = earlier.in(world);
        return stop != null || still.causes().isEmpty()
                ? this
                : new State(world, dice, rolls, players, kept, waiting, still);
    }

    public State with(World next) {
        return new State(next, dice, rolls, players, kept, waiting, stop);
    }

    public State withDice(SeededDice.State nextDice, int nextRolls) {
        return new State(world, nextDice, nextRolls, players, kept, waiting, stop);
    }

    public State withKept(List<Roll> next) {
        return new State(world, dice, rolls, players, next, waiting, stop);
    }
}
