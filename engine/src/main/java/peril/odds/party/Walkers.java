package peril.odds.party;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.dice.Answer;
import peril.dice.Question;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.hazard.Watch;
import peril.odds.model.EveryAnswer;
import peril.odds.model.Situation;
import peril.odds.walk.Job;
import peril.odds.walk.KeyedDice;
import peril.odds.walk.StepCache;
import peril.odds.walk.Walker;
import peril.world.Trigger;
import peril.world.World;

/** A party's creatures as walkers in one chain, and what play may ask of them. */
public final class Walkers {
    final PartyClock clock = new PartyClock();

    private final WalkAhead ahead = new WalkAhead(this);
    private final Map<String, Job> jobs = new HashMap<>();
    private final Set<String> bystanders;
    private final CacheKeeper keeper;
    private final Map<String, TiedCreature> members = new HashMap<>();
    private final List<TiedCreature> met = new ArrayList<>();
    private final KeyedDice nobodys = new KeyedDice("");
    private TiedCreature[] places = {};

    // A cache of everyone as creatures. It is out of date for those in "changed".
    private List<Creature> all = List.of();
    private Creature[] creatures = {};
    private final BitSet changed = new BitSet();

    private StepCache cache;

    private @Nullable EveryAnswer everyWay;
    private long luck;

    private long steps;
    private long instants;
    private long markedElapsed;
    private long markedSteps;
    private long markedKey;
    private long markedInstant;

    /** It goes on with the {@code spare} cache, if that watches all that it must. */
    public Walkers(List<Job> reported, Set<String> bystanders, long mostBytes, @Nullable StepCache spare) {
        reported.forEach(job -> jobs.put(job.script().id(), job));
        this.bystanders = bystanders;
        this.keeper = new CacheKeeper(mostBytes);
        List<Watch> watches = Job.watches(reported);
        Trigger.OfCharacter sought = Job.sought(reported);
        this.cache = spare != null && spare.watches.containsAll(watches) && Objects.equals(sought, spare.chain.sought)
                ? spare
                : new StepCache(false, watches, sought);
    }

    void beginTrial(long trialLuck, long instant, boolean diceWereThrown) {
        luck = trialLuck;
        clock.beginTrial(instant, diceWereThrown);
        nobodys.begin(luck);
        for (TiedCreature member : met) {
            member.beginTrial(luck);
        }
    }

    /** All who have been in any trial. */
    List<TiedCreature> members() {
        return met;
    }

    @Nullable
    TiedCreature find(String id) {
        return members.get(id);
    }

    /** The seconds from the start. */
    long elapsed() {
        return clock.elapsed;
    }

    long instants() {
        return instants;
    }

    long steps() {
        return steps;
    }

    /** From now on, all who have been met take every outcome in turn, and one step at a time. */
    void tryEveryWay(EveryAnswer answers) {
        everyWay = answers;
        met.forEach(member -> member.walker.everyWay = answers);
    }

    boolean triesEveryWay() {
        return everyWay != null;
    }

    /** Rolls for rules that are run outside any step. */
    Answer roll(Question question) {
        if (everyWay != null) {
            return everyWay.answer(question);
        }
        TiedCreature member = members.get(question.whoId());
        return (member == null ? nobodys : member.walker.dice).answer(question, clock.keyedNow());
    }

    /** Goes back to these places, at so many seconds from the start. */
    void resume(TiedCreature[] earlier, long earlierElapsed) {
        if (earlier.length != places.length) {
            creatures = new Creature[earlier.length];
        }
        places = earlier;
        clock.elapsed = earlierElapsed;
        changed.clear();
        changed.set(0, places.length);
        ahead.recordCheckpoints(0);
    }

    StepCache cache() {
        return cache;
    }

    /** Those who are there now, in the order added. */
    TiedCreature[] places() {
        return places;
    }

    /** Everyone as creatures. It is the same list until someone changes. */
    public List<Creature> all() {
        if (!changed.isEmpty()) {
            for (int place = changed.nextSetBit(0); place >= 0; place = changed.nextSetBit(place + 1)) {
                creatures[place] = places[place].get();
            }
            changed.clear();
            all = List.of(creatures);
        }
        return all;
    }

    /** Gives their appearance. */
    long put(int place, TiedCreature.Standing standing) {
        changed.set(place);
        return places[place].put(standing, clock.elapsed);
    }

    /** Remembers how everyone stands, so that steps can be taken back. */
    void mark() {
        for (TiedCreature member : places) {
            member.mark();
        }
        markedElapsed = clock.elapsed;
        markedSteps = steps;
        markedKey = nobodys.key;
        markedInstant = nobodys.instant;
    }

    void reset() {
        for (TiedCreature member : places) {
            member.reset();
        }
        changed.set(0, places.length);
        clock.turnBackTo(markedElapsed);
        steps = markedSteps;
        nobodys.key = markedKey;
        nobodys.instant = markedInstant;
        if (everyWay != null) {
            everyWay.restart();
        }
    }

    void set(int place, Creature next, World setting) {
        places[place].set(next, setting, clock.elapsed);
        changed.set(place);
        steps++;
    }

    /** The sheet is interned. Gives their appearance. */
    long setSheet(int place, Sheet next) {
        return stepping(place).setSheet(next, clock.elapsed);
    }

    void setAll(World world) {
        all = world.creatures();
        creatures = all.toArray(new Creature[0]);
        changed.clear();
        places = new TiedCreature[all.size()];
        for (int i = 0; i < places.length; i++) {
            Creature creature = creatures[i];
            TiedCreature member = members.get(creature.id());
            if (member == null) {
                member = new TiedCreature(
                        creature, jobs.get(creature.id()), bystanders.contains(creature.id()), cache, world);
                member.beginTrial(luck);
                members.put(creature.id(), member);
                met.add(member);
            }
            places[i] = member;
            member.set(creature, world, clock.elapsed);
        }
        ahead.recordCheckpoints(clock.elapsed);
    }

    /** Updates the clock, the rules and the light from the setting. Returns true if they were already the same. */
    @SuppressWarnings("ReferenceEquality") // What has not changed is the same object.
    boolean enter(World setting) {
        if (clock.isAt(setting)) {
            return true;
        }
        boolean sameRules = clock.rules == setting.rules();
        clock.enter(setting);
        for (int i = 0; !sameRules && i < places.length; i++) {
            places[i].walker.enter(setting.scene());
        }
        return false;
    }

    /** Does what play asks. A step is answered with the appearance that it leaves, and an instant with the seconds to it. */
    long answer(long call) {
        int place = Call.place(call);
        long number = Call.number(call);
        return switch (Call.sort(call)) {
            case NEXT_INSTANT -> ahead.nextInstant(clock.now + number) - clock.now;
            case PASS_TIME -> passTime(number);
            case FIRST_DUE -> ahead.firstDue(place, (int) number, Call.phase(call));
            case IS_DUE -> places[place].walker.dueTick() <= Situation.tick(clock.now, Call.phase(call)) ? 1 : 0;
            case FIRE -> stepping(place).fire(clock.rules, clock.lights, clock.lit, clock.elapsed);
            case ACT -> stepping(place).act((int) number, clock.now, clock.rules, clock.elapsed);
            case RESULT -> places[place].result;
            case POSITION -> places[place].walker.position();
            case OTHER -> throw new IllegalArgumentException("Only a trace has its function");
        };
    }

    private long passTime(long seconds) {
        clock.pass(seconds);
        instants++;
        return 0;
    }

    private TiedCreature stepping(int place) {
        steps++;
        changed.set(place);
        places[place].walker.shift = clock.keyedNow() - clock.now;
        return places[place];
    }

    /** Has one of them take their own steps up to this instant and phase, and gives how many they took. */
    int walk(int place, long instant, Due.Phase phase) {
        TiedCreature member = places[place];
        changed.set(place);
        Walker walker = member.walker;
        walker.shift = clock.keyedNow() - clock.now;
        if (clock.lit) {
            walker.enter(Scene.after(clock.now, clock.rules, clock.lights));
        }
        member.hasWalked();
        int taken = walker.walk(instant, phase, clock.rules, clock.lights);
        steps += taken;
        return taken;
    }

    /** Takes back their last walk, which was of so many steps. */
    void turnBack(int place, int taken) {
        places[place].walker.turnBack();
        steps -= taken;
    }

    /** Begins a new cache if this one is full, or does not know all that is watched now. */
    void checkCache(World setting) {
        moveTo(keeper.forPlay(cache, setting, steps), setting);
    }

    /** The same, only if it is full. */
    void checkRoom(World setting) {
        moveTo(keeper.withRoom(cache, steps), setting);
    }

    private void moveTo(StepCache next, World setting) {
        if (!next.equals(cache)) {
            cache = next;
            met.forEach(member -> member.moveTo(cache, setting));
        }
    }

    void close() {
        met.forEach(member -> member.log.close(cache.chain));
    }
}
