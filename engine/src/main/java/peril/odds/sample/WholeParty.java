package peril.odds.sample;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Store;
import peril.odds.model.Termination;
import peril.odds.work.Workers;
import peril.play.Play;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.units.Clock;
import peril.world.Command;
import peril.world.World;

/** Samples a script by playing it for a whole party at once, which is right however their fates are tied. */
public final class WholeParty {
    private static final int BLOCK = 16;
    private static final int CHECK_EVERY = 1 << 14;
    private static final int PILOT_WORK = 15_000;

    /** How many steps of a character walked alone are counted for one that is played with the party. */
    private static final int PARTY_STEP = 3;

    /**
     * What is to be played.
     *
     * @param jobs those who are reported; each is followed as far past the script's end as their own part goes
     * @param apart the ids of those who have no part in the others' fates
     * @param ranOut hears, from any thread, when each store first ran out in a trial
     */
    public record Task(Script script, List<Simulator.Job> jobs, Set<String> apart, Consumer<Map<Store, Long>> ranOut) {}

    private final Task task;
    private final ScriptSetup setup;
    private final ChainStepper stepper;

    private WholeParty(Task task, ScriptSetup setup, int threads) {
        this.task = task;
        this.setup = setup;
        this.stepper = new ChainStepper(task.jobs(), task.apart(), Simulator.roomFor(threads));
    }

    public static void sample(Task task, Simulator simulator, Simulator.Round round, DoubleConsumer progress) {
        ScriptSetup setup = ScriptSetup.of(task.script());
        AtomicInteger taken = new AtomicInteger();
        long seed = new SplittableRandom(~simulator.seed()).nextLong() + round.first();
        int threads = Math.min(simulator.threads(), round.trials() / BLOCK + 1);
        Workers.run(threads, () -> {
            WholeParty party = new WholeParty(task, setup, threads);
            for (int first = taken.getAndAdd(BLOCK); first < round.trials(); first = taken.getAndAdd(BLOCK)) {
                party.stepper.dice.use(new SplittableRandom(seed + first).split());
                for (int trial = first; trial < Math.min(round.trials(), first + BLOCK); trial++) {
                    Workers.stopIfCancelled();
                    party.trial(trial);
                }
                progress.accept((double) first / round.trials());
            }
            party.stepper.party().forEach(tracked -> tracked.log.close(party.stepper.chain()));
        });
    }

    /** About how many steps one trial takes, from a few that are always the same. */
    public static double stepsPerTrial(Script script, List<CreatureScript> members, Set<String> apart) {
        List<Simulator.Job> jobs = members.stream()
                .map(member -> new Simulator.Job(member, null, Recorder.NONE))
                .toList();
        WholeParty party = new WholeParty(new Task(script, jobs, apart, ranOut -> {}), ScriptSetup.of(script), 1);
        int trials = 0;
        for (; trials < BLOCK && party.stepper.work() < PILOT_WORK; trials++) {
            party.trial(trials);
        }
        return members.size() + (double) PARTY_STEP * party.stepper.work() / trials;
    }

    private void trial(int number) {
        StartingPoint start = task.script().startingPoint();
        Play play = new Play(setup.world(), start.thrown().apply(stepper.dice::throwDice), null, stepper);
        stepper.beginTrial(setup.world(), !start.unfinished().isEmpty());
        start.unfinished().forEach(play::run);
        long lastCommand = 0;
        for (Script.Statement statement : setup.rest()) {
            statement.playIn(play);
            lastCommand = statement.command() instanceof Command.Advance ? lastCommand : stepper.elapsed();
        }
        followOn(play, number, lastCommand);
        task.ranOut().accept(stepper.ranOut());
        finishCurves(play);
    }

    /** Goes from instant to instant until there is no more to follow of anyone. */
    private void followOn(Play play, int trial, long lastCommand) {
        List<TrackedCreature> left = stepper.party().stream()
                .filter(tracked -> tracked.script != null)
                .toList();
        long leastEnd = task.jobs().get(0).script().last().scene().now();
        for (int instants = 1; ; instants++) {
            World world = play.world();
            Map<Boolean, List<TrackedCreature>> over =
                    left.stream().collect(Collectors.partitioningBy(tracked -> isOver(tracked, world, leastEnd)));
            // Whoever is well may yet catch what the others have.
            boolean mingle = world.journey().groups().stream().anyMatch(group -> group.meets() > 0);
            if (!mingle || over.getOrDefault(false, List.of()).isEmpty()) {
                for (TrackedCreature tracked : over.getOrDefault(true, List.of())) {
                    tracked.end(trial, stepper.chain(), lastCommand, stepper.elapsed(), world.now() > leastEnd);
                    if (mayYetBeHarmed(tracked, world)) {
                        tracked.finishCurves(stepper.chain());
                    }
                }
                left = over.getOrDefault(false, List.of());
            }
            if (left.isEmpty()) {
                return;
            }
            for (TrackedCreature tracked : instants % CHECK_EVERY == 0 ? left : List.<TrackedCreature>of()) {
                Termination.check(
                        tracked.creature,
                        world.scene(),
                        Objects.requireNonNull(tracked.script).endless());
            }
            play.run(new Command.Advance(
                    world.now() < leastEnd ? nextInOutlook(world, left, leastEnd) : world.nextDue(), true));
        }
    }

    /** If nobody can be done with before the outlook's end, time goes there in one stride. */
    private static long nextInOutlook(World world, List<TrackedCreature> left, long leastEnd) {
        return left.stream().allMatch(tracked -> livesOnStores(tracked, world))
                ? leastEnd
                : Math.min(leastEnd, world.nextDue());
    }

    private static boolean isOver(TrackedCreature tracked, World world, long leastEnd) {
        CreatureScript script = Objects.requireNonNull(tracked.script);
        if (script.last().kind() != Segment.Activity.SETTLE
                || tracked.creature.vitals().isDead()
                || world.removed().contains(script.id())) {
            return true;
        }
        return (world.now() >= leastEnd || !livesOnStores(tracked, world))
                && script.isOver(tracked.creature.agenda(), world.now());
    }

    /** Harm that comes after their report is taken is left out of their curves too, so that the two agree. */
    private static boolean mayYetBeHarmed(TrackedCreature tracked, World world) {
        return Objects.requireNonNull(tracked.script).isCutShort(tracked.creature.agenda())
                || livesOnStores(tracked, world)
                || !world.journey().orders().isEmpty();
    }

    /** Stores that may run out are harm that cannot end, though nothing on an agenda says so yet. */
    private static boolean livesOnStores(TrackedCreature tracked, World world) {
        return world.mayGoWithout(tracked.creature.sheet());
    }

    private void finishCurves(Play play) {
        long last = 0;
        for (TrackedCreature tracked : stepper.party()) {
            long own = tracked.log.lastCheckpoint(0);
            last = own == Clock.NEVER ? last : Math.max(last, own);
        }
        if (last > stepper.elapsed()) {
            play.run(new Command.Advance(play.world().now() + last - stepper.elapsed(), true));
        }
        stepper.party().forEach(tracked -> tracked.finishCurves(stepper.chain()));
    }
}
