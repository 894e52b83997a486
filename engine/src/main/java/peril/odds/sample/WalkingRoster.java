package peril.odds.sample;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.hazard.Watch;
import peril.odds.model.Termination;
import peril.odds.work.Workers;
import peril.play.Roster;
import peril.play.Watches;
import peril.units.Clock;
import peril.world.Journey;
import peril.world.World;

/**
 * A party's creatures as walkers in one chain. Between the instants at which anything concerns another, each walks on
 * by itself. One who turns out to have passed such an instant is taken back, and walks again with the same dice.
 */
final class WalkingRoster implements Roster {
    private static final int CHECK_EVERY = 1 << 12;

    private final Map<String, Sampler.Job> jobs = new HashMap<>();
    private final Set<String> bystanders;
    private final long mostBytes;
    private final Map<String, TiedCreature> members = new LinkedHashMap<>();
    private final List<Creature> view = new View();
    private TiedCreature[] places = {};
    private int[] walked = {};
    private StepCache cache;

    // What the cache's watches were last checked against.
    private List<Group> groupsSeen = List.of();
    private int lastOrderSeen = -1;

    private long luck;
    private long start;
    private long elapsed;
    private long nextCheckpoint;
    private long steps;
    private long nextCheck;

    /** Whether dice that were thrown before the trial may still be asked for, which only the rules themselves can do. */
    private boolean thrown;

    private final class View extends AbstractList<Creature> {
        @Override
        public Creature get(int place) {
            return places[place].get();
        }

        @Override
        public int size() {
            return places.length;
        }
    }

    WalkingRoster(List<Sampler.Job> reported, Set<String> bystanders, long mostBytes) {
        reported.forEach(job -> jobs.put(job.script().id(), job));
        this.bystanders = bystanders;
        this.mostBytes = mostBytes;
        this.cache = new StepCache(
                false,
                Termination.watches(reported.stream().map(Sampler.Job::script).toList()),
                Sampler.sought(reported));
    }

    void beginTrial(long trialLuck, long now, boolean diceWereThrown) {
        luck = trialLuck;
        start = now;
        elapsed = 0;
        thrown = diceWereThrown;
        for (TiedCreature member : members.values()) {
            member.beginTrial(luck);
        }
    }

    /** All who have been in any trial. */
    Collection<TiedCreature> members() {
        return members.values();
    }

    @Nullable
    TiedCreature find(String id) {
        return members.get(id);
    }

    /** The seconds from the start. */
    long elapsed() {
        return elapsed;
    }

    /** The instant by which dice are keyed now. */
    long keyedNow() {
        return start + elapsed;
    }

    long steps() {
        return steps;
    }

    boolean hasThrownDice() {
        return thrown;
    }

    void timePasses(long seconds) {
        elapsed += seconds;
        thrown &= seconds == 0;
    }

    @Override
    public List<Creature> creatures() {
        return view;
    }

    @Override
    public Sheet sheet(int place) {
        return places[place].sheet();
    }

    @Override
    public Vitals vitals(int place) {
        return places[place].walker.vitals();
    }

    @Override
    public void set(int place, Creature next, World setting) {
        places[place].set(next, setting, elapsed);
        steps++;
        checkCache(setting);
    }

    @Override
    public void setAll(World world) {
        List<Creature> creatures = world.creatures();
        if (places.length != creatures.size()) {
            places = new TiedCreature[creatures.size()];
            walked = new int[places.length];
        }
        for (int i = 0; i < places.length; i++) {
            Creature creature = creatures.get(i);
            TiedCreature member = members.get(creature.id());
            if (member == null) {
                member = new TiedCreature(
                        creature, jobs.get(creature.id()), bystanders.contains(creature.id()), cache, world);
                member.beginTrial(luck);
                members.put(creature.id(), member);
            }
            places[i] = member;
            member.set(creature, world, elapsed);
        }
        recordCheckpoints(elapsed);
    }

    @Override
    public long dueAt(int place) {
        return places[place].walker.dueAt();
    }

    @Override
    public boolean isDue(int place, long now, Due.Phase phase) {
        return places[place].walker.isDue(now, phase);
    }

    @Override
    public boolean skips() {
        return true;
    }

    @Override
    public int skipBefore(long instant, World setting, BitSet moved) {
        checkCache(setting);
        long before = steps;
        long origin = setting.now() - elapsed;
        while (nextCheckpoint != Clock.NEVER && origin + nextCheckpoint < instant) {
            long after = origin + nextCheckpoint + 1;
            if (walkBefore(after, setting, moved) < after) {
                return (int) (steps - before);
            }
            recordCheckpoints(after - origin);
        }
        long unused = walkBefore(instant, setting, moved);
        return (int) (steps - before);
    }

    /** Gives the first instant with a step that is left to play, if that is before this one. */
    private long walkBefore(long instant, World setting, BitSet moved) {
        long stop = instant;
        boolean mayWalk = mayWalk(setting);
        for (TiedCreature member : places) {
            stop = mayWalk && !member.walker.situation.isInterrupted ? stop : Math.min(stop, member.walker.dueAt());
        }
        for (int i = 0; i < places.length; i++) {
            Walker walker = places[i].walker;
            walked[i] = walker.dueAt() < stop ? walk(walker, stop - 1, Due.Phase.BEGIN, setting) : 0;
            stop = Math.min(stop, walker.dueAt());
        }
        for (int i = 0; i < places.length; i++) {
            Walker walker = places[i].walker;
            if (walked[i] > 0) {
                if (walker.steppedAt() >= stop) {
                    walker.turnBack();
                    walked[i] = walk(walker, stop - 1, Due.Phase.BEGIN, setting);
                }
                steps += walked[i];
                places[i].hasWalked();
                moved.set(i);
            }
        }
        return stop;
    }

    @Override
    public int skipDue(int place, Due.Phase phase, World setting) {
        // A light may be going out in this instant.
        if (!mayWalk(setting) || !setting.lights().lamps().isEmpty()) {
            return 0;
        }
        checkCache(setting);
        int taken = walk(places[place].walker, setting.now(), phase, setting);
        if (taken > 0) {
            places[place].hasWalked();
            steps += taken;
        }
        return taken;
    }

    @Override
    public boolean skipAct(int place, Object kind, Consumer<CreatureStep> work, World setting) {
        TiedCreature member = places[place];
        if (member.bystander || !mayWalk(setting) || !setting.lights().lamps().isEmpty()) {
            return false;
        }
        checkCache(setting);
        Scene scene = setting.scene();
        member.walker.enter(scene, keyedNow());
        boolean taken = member.walker.take(member.walker.stepOf(kind, work, scene), scene.now(), false);
        if (taken) {
            member.hasWalked();
            steps++;
        }
        return taken;
    }

    /** In a fight, turns and not the clock decide what comes next. */
    private boolean mayWalk(World setting) {
        return !thrown && setting.journey().turns() == null;
    }

    private int walk(Walker walker, long instant, Due.Phase phase, World setting) {
        walker.shift = keyedNow() - setting.now();
        if (!walker.situation.isUnder(setting.rules())
                || !setting.lights().lamps().isEmpty()) {
            walker.situation = cache.chain.under(walker.situation, setting.scene());
        }
        return walker.walk(instant, phase, setting.rules(), setting.lights());
    }

    private void recordCheckpoints(long before) {
        nextCheckpoint = Clock.NEVER;
        for (TiedCreature member : members.values()) {
            if (member.hasJoined()) {
                member.checkpoints(before);
                nextCheckpoint = Math.min(nextCheckpoint, member.log.nextCheckpoint(0));
            }
        }
    }

    /** Begins a new cache if this one is full, or does not know all that is watched now. */
    @SuppressWarnings("ReferenceEquality") // Groups that have not changed are the same list.
    private void checkCache(World setting) {

        Journey journey = setting.journey();
        if (journey.groups() != groupsSeen || journey.lastOrder() != lastOrderSeen) {
            groupsSeen = journey.groups();
            lastOrderSeen = journey.lastOrder();
            List<Watch> watches = Watches.in(journey);
            if (!cache.watches.containsAll(watches)) {
                beginCache(
                        Stream.concat(cache.watches.stream(), watches.stream())
                                .distinct()
                                .toList(),
                        setting);
            }
        }
        if (steps >= nextCheck) {
            nextCheck = steps + CHECK_EVERY;
            Workers.stopIfCancelled();
            if (cache.bytes() > mostBytes) {
                beginCache(cache.watches, setting);
            }
        }
        cache.use(setting.rulebook());
    }

    private void beginCache(List<Watch> watches, World setting) {
        cache = new StepCache(false, watches, cache.chain.sought);
        members.values().forEach(member -> member.moveTo(cache, setting));
    }

    void close() {
        members.values().forEach(member -> member.log.close(cache.chain));
    }
}
