package peril.app.campaign;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Stop;
import peril.dice.Answer;
import peril.dice.Question;
import peril.dice.SeededDice;
import peril.dice.Waiting;
import peril.hazard.Creature;
import peril.play.Event;
import peril.play.Play;
import peril.play.PlayResult;
import peril.play.StopReason;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.Command;
import peril.world.LightActions;
import peril.world.World;

/**
 * Plays one step on a state, in memory. A roll comes from {@code --rolls}, or from those already made, or from its
 * player, or else from the seed.
 */
final class StepRecorder {
    /** One command may add no more lines than this to the log. */
    static final int MOST_LINES = 100_000;

    private static final int MOST_KEPT = 2000;

    /** The most other players who are told of one event. It is enough for any party, and a crowd has few phones. */
    private static final int MOST_WITNESSES = 24;

    private final RecordedRolls recorded;
    private final SeededDice dice;
    private final List<LogChunk.Line> lines = new ArrayList<>();
    private final Deque<Roll> unlogged = new ArrayDeque<>();
    /** Rolls that were made for this round of a fight, and stand until a turn's start or end asks for them. */
    private final Set<Integer> madeForRound = new HashSet<>();

    private State state;
    private int rolls;

    /** No player is asked for a roll that falls at this instant or before. */
    private long askAfter = -1;

    StepRecorder(State state, List<Integer> faces, RecordedRolls recorded) {
        this.state = state;
        this.recorded = recorded;
        this.dice = new SeededDice(state.dice(), faces);
        this.rolls = state.rolls();
        state.kept().forEach(roll -> madeForRound.add(roll.number()));
    }

    State state() {
        return state;
    }

    List<LogChunk.Line> lines() {
        return lines;
    }

    void set(State next) {
        state = next;
    }

    void rollForPlayersUntil(long instant) {
        askAfter = instant;
    }

    /** Takes a player's word for a roll that is waiting. */
    void accept(Question question, int shown) {
        recorded.share(List.of(new Roll(++rolls, question, new Answer(shown, List.of(), 0, true))));
        madeForRound.add(rolls);
        countAnswer(question);
    }

    /** Moves the character's ticket on, if this roll is made by hand. */
    private void countAnswer(Question question) {
        State.Player player = state.player(question.whoId());
        if (state.isByHand(question)) {
            state = state.with(question.whoId(), new State.Player(player.mode(), player.answered() + 1));
        }
    }

    /**
     * Plays a command, or the rest of one, until it ends, stops or waits. {@code line} is kept so that it can be
     * resumed.
     */
    void play(Command command, String line, List<StopReason> earlierStops) {
        PlayResult result = new Play(state.world(), this::answer, this::hear).take(command, earlierStops);
        List<StopReason> stops = result.stops();
        World world = result.world();
        boolean waits = !result.waiting().isEmpty();
        // A stop with no time left to play is dropped as soon as the GM acts.
        Stop earlier = state.stop();
        Stop stop = earlier == null || earlier.left() == 0 ? null : earlier.in(world);
        State.Wait wait = waits ? new State.Wait(result.unfinished() ? line : "", result.waiting()) : null;
        if (command instanceof Command.Advance advance) {
            long left = result.until() - world.now();
            boolean toArrival = advance.goal() != null;
            stop = waits || stops.isEmpty() ? null : new Stop(stops, left, toArrival && left > 0);
            wait = waits
                    ? new State.Wait("", result.until(), advance.through(), toArrival, stops, result.waiting())
                    : null;
        }
        Map<String, State.Player> players = new TreeMap<>(state.players());
        players.keySet().removeIf(world.removed()::contains);
        state = new State(world, dice.state(), rolls, players, List.of(), wait, stop);
    }

    /** Ends the step, keeping the rolls that may yet be asked for. */
    State finish() {
        dice.checkAllUsed();
        boolean waits = state.waiting() != null;
        boolean fighting = state.world().journey().turns() != null;
        Stream<Roll> later = recorded.from(state.presentFrom()).stream()
                .filter(roll -> waits
                        || roll.question().at() > state.world().now()
                        || (fighting && madeForRound.contains(roll.number())))
                .limit(MOST_KEPT);
        return state.withKept(
                Stream.concat(waits ? unlogged.stream() : Stream.empty(), later).toList());
    }

    /**
     * Ends a step in the middle of a replay. No rolls are kept, since {@link RecordedRolls} carries them to the
     * next step.
     */
    State pause() {
        dice.checkAllUsed();
        return state.withKept(List.of());
    }

    private Answer answer(Question question) {
        Roll before = recorded.take(question);
        // Given faces replace an amended command's rolls, but not those of a step that waits.
        boolean stands = before != null && (!dice.hasGiven() || state.waiting() != null);
        if (before == null && !dice.hasGiven() && question.at() > askAfter && state.isByHand(question)) {
            throw new Waiting(question);
        }
        Roll roll = new Roll(
                before == null ? ++rolls : before.number(),
                question,
                before != null && stands ? before.answer() : dice.answer(question));
        if (before == null) {
            countAnswer(question);
        }
        unlogged.add(roll);
        return roll.answer();
    }

    private void hear(Event event) {
        if (lines.size() >= MOST_LINES) {
            throw new Refusal(
                    "This would add more than 100,000 lines to the log by " + Clock.say(event.at())
                            + ", most lately " + (event.cause().isEmpty() ? "" : "from " + event.cause() + " ") + "for "
                            + (event.who().isEmpty() ? "the party" : event.who())
                            + ".",
                    "End that sooner, or advance less at a time.");
        }
        lines.add(new LogChunk.Line(
                event,
                event.rolls().stream().map(roll -> logged(roll.question())).toList(),
                witnesses(event)));
    }

    /**
     * With several groups, a light's line belongs to its bearer. The bearer's group is told too, since a missing
     * line would reveal that another group exists.
     */
    private List<String> witnesses(Event event) {
        if (!event.cause().equals(LightActions.CAUSE) || event.seen().isEmpty()) {
            return List.of();
        }
        World world = state.world();
        return world.withId(event.whoId()).stream()
                .flatMap(bearer -> world.members(bearer.sheet().group()).stream())
                .map(Creature::id)
                .filter(id -> !id.equals(event.whoId()))
                .limit(MOST_WITNESSES)
                .toList();
    }

    /** Takes out the roll that answered this very question. Those that are left belong to steps that wait. */
    @SuppressWarnings("ReferenceEquality")
    private Roll logged(Question question) {
        Iterator<Roll> each = unlogged.iterator();
        Roll roll = each.next();
        while (roll.question() != question) {
            roll = each.next();
        }
        each.remove();
        return roll;
    }

    /** Tells the GM alone. */
    void aside(String who, String text) {
        hear(new Event(
                state.world().now(),
                who,
                state.world().find(who).map(Creature::id).orElse(""),
                "",
                Event.Style.PLAY,
                text,
                "",
                List.of(),
                List.of(),
                null));
    }
}
