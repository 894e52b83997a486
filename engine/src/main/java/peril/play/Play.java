package peril.play;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.route.Route;
import peril.world.Command;
import peril.world.UntilArrival;
import peril.world.World;

/** Plays commands on a world, one after another. For one thread at a time. */
public final class Play {
    /** No more than this many things may fall due in one script, or in one command of a campaign. */
    public static final int MOST_STEPS = 5_000_000;

    private final PlayState state;
    private final Commands commands;
    private final StandingOrders orders;
    private final MarchKeeper marches;
    private final Timekeeper time;
    private final TurnKeeper turns;
    private boolean mayResume;
    private Command.@Nullable Advance underWay;

    public Play(World world, Chance chance, Event.@Nullable Listener listener) {
        this(world, chance, listener, Stepper.PLAIN);
    }

    public Play(World world, Chance chance, Event.@Nullable Listener listener, Stepper stepper) {
        this(new PlayPoint(world, null, false), holding(world, stepper.roster()), chance, listener, stepper);
    }

    private Play(PlayPoint point, Roster roster, Chance chance, Event.@Nullable Listener listener, Stepper stepper) {
        state = new PlayState(point.setting(), roster, chance, new Narrator(listener), stepper);
        mayResume = stepper.mayResume();
        commands = new Commands(state);
        orders = new StandingOrders(state, commands, point.diverged());
        marches = new MarchKeeper(state, orders);
        time = new Timekeeper(state, orders, marches);
        turns = new TurnKeeper(state, time, orders);
        underWay = point.advance();
    }

    private static Roster holding(World world, Roster roster) {
        roster.setAll(world);
        return roster;
    }

    /** Goes on as another play would from this point. The stepper's roster holds the creatures as they are there. */
    public static Play from(PlayPoint point, Chance chance, Stepper stepper) {
        Play play = new Play(point, stepper.roster(), chance, null, stepper);
        play.state.commanded = false;
        return play;
    }

    /** Where it stands. No roll may be waiting. */
    public PlayPoint point() {
        return new PlayPoint(state.setting(), underWay, orders.haveEdited());
    }

    public World world() {
        return state.world();
    }

    public long now() {
        return state.now();
    }

    /** Whether orders have changed the world as no reading of a script beforehand could know, as by moving someone. */
    public boolean hasDiverged() {
        return orders.haveEdited();
    }

    /** Reads a line in the world as it is now. {@code source} is the same object for the same line. */
    public Command read(Object source, Function<World, Command> reader) {
        return state.stepper.read(source, "", state.setting(), () -> reader.apply(world()));
    }

    /** Plays a command to its end, as a script does. */
    public void run(Command command) {
        boolean unused = play(command, false, List.of());
    }

    /** As {@link #run}, but of an advance only the present instant is played. The {@link #point} says if more is left. */
    public void begin(Command command) {
        underWay = null;
        if (command instanceof Command.Advance advance) {
            open(command, false, List.of());
            playInstantOf(advance, prepare(advance));
        } else {
            run(command);
        }
    }

    /** Plays the next instant of the advance that has been begun. */
    public void playNextInstant() {
        Command.Advance advance = Objects.requireNonNull(underWay);
        time.moveOn(time.end(advance.until(), advance.goal()));
        playInstantOf(advance, true);
    }

    /** The next instant at which the advance has anything to play other than the steps of the roster's creatures. */
    public long nextBesidesSteps() {
        Command.Advance advance = Objects.requireNonNull(underWay);
        return time.nextBesidesSteps(time.end(advance.until(), advance.goal()));
    }

    private void playInstantOf(Command.Advance advance, boolean ready) {
        underWay = ready && time.playInstant() && now() < time.end(advance.until(), advance.goal()) ? advance : null;
    }

    /**
     * Plays a command as a campaign does: time stops when someone must act, and a roll that {@link Chance} cannot answer
     * yet holds up that character alone. {@link PlayResult} says how to go on. Stops are found only when there is a listener.
     */
    public PlayResult take(Command command, List<StopReason> earlierStops) {
        boolean stopping = command instanceof Command.Advance advance && !advance.through();
        boolean unfinished = !play(command, stopping, earlierStops);
        long until = command instanceof Command.Advance advance && (state.isWaiting() || !advance.isOverIn(world()))
                ? Math.max(advance.until(), state.now())
                : state.now();
        return new PlayResult(world(), state.waiting(), unfinished, state.narrator.stops(world()), until);
    }

    /** False if the command itself waits for a roll, and not only what follows from it. */
    private boolean play(Command command, boolean stopping, List<StopReason> earlierStops) {
        open(command, stopping, earlierStops);
        if (command instanceof Command.Advance advance) {
            if (prepare(advance) && time.advance(Math.max(advance.until(), state.now()), advance.goal())) {
                explain(advance.goal());
            }
            return true;
        }
        if (command instanceof Command.Turn turn) {
            turns.take(turn);
        } else if (command instanceof Command.FollowUp) {
            boolean unused = Upkeep.play(state) && orders.test(false) && turns.play();
        } else if (!commands.play(command)) {
            return false;
        }
        boolean unused = !state.isWaiting() && orders.test(true) && turns.play() && marches.settle();
        return true;
    }

    private void open(Command command, boolean stopping, List<StopReason> earlierStops) {
        state.clearWaiting();
        state.narrator.begin(stopping, earlierStops);
        if (mayResume && (command instanceof Command.Advance || command instanceof Command.FollowUp)) {
            // Someone may have been left waiting for their first roll against the weather.
            state.index.unweathered.set(0, state.size());
        }
        mayResume = false;
    }

    /** Plays what must come before time can pass, such as the end of a fight. False if it waits for a roll. */
    private boolean prepare(Command.Advance advance) {
        if (advance.until() > state.now()) {
            turns.end();
        }
        return Upkeep.play(state) && orders.test(false) && turns.play();
    }

    /** Says why any group has not arrived, as an advance to arrival ends. */
    private void explain(@Nullable UntilArrival goal) {
        // A correction may end such an advance early, where it had stopped before.
        if (goal != null && state.narrator.isHeard() && (goal.isMetIn(world()) || now() >= goal.latest())) {
            List<String> shortfalls = goal.shortfalls(world());
            shortfalls.forEach(text -> state.narrator.remind(now(), Route.CAUSE, text));
            if (shortfalls.isEmpty() && now() == goal.since()) {
                state.narrator.aside(now(), null, "No group is marching, so no time passes.");
            }
        }
    }
}
