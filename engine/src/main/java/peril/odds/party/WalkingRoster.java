package peril.odds.party;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.walk.StepCache;
import peril.play.Roster;
import peril.units.Clock;
import peril.world.Command;
import peril.world.World;

/** Gives play its creatures from the {@link Walkers}, and notes in a {@link Trace} all that play asks or does. */
final class WalkingRoster implements Roster {
    private static final int UNKNOWN = -1;

    private final Walkers walkers;
    private final Trace trace;
    private final Map<Set<String>, Integer> recoveries = new HashMap<>();
    private long stepsBefore;

    // The latest answer of firstDue, until anyone changes. It spares the trace half of its questions.
    private int due = UNKNOWN;
    private Due.Phase duePhase = Due.Phase.FIRE;

    WalkingRoster(Walkers walkers, Trace trace) {
        this.walkers = walkers;
        this.trace = trace;
    }

    void beginTrial() {
        stepsBefore = walkers.steps();
    }

    /** Called before each move, as the walkers may have gone on without play. */
    void forget() {
        due = UNKNOWN;
    }

    private TiedCreature member(int place) {
        return walkers.places()[place];
    }

    @Override
    public int size() {
        return walkers.places().length;
    }

    @Override
    public Creature get(int place) {
        TiedCreature member = member(place);
        if (trace.isOn()) {
            long unused = trace.ask(Call.of(Call.Sort.POSITION, place, 0));
        }
        return member.get();
    }

    @Override
    public List<Creature> all() {
        for (int place = 0; trace.isOn() && place < size(); place++) {
            Creature unused = get(place);
        }
        return walkers.all();
    }

    @Override
    public Creature watched(int place) {
        return member(place).get();
    }

    @Override
    public <T> T view(int place, BiFunction<Creature, Scene, T> view, World setting) {
        ready(setting);
        return walkers.clock.mayAct() ? member(place).view(view, setting) : Roster.super.view(place, view, setting);
    }

    @Override
    public int look(int place, ToIntFunction<Creature> figure) {
        TiedCreature member = member(place);
        return (int) trace.ask(place, () -> figure.applyAsInt(member.get()));
    }

    @Override
    public Sheet sheet(int place) {
        return member(place).sheet();
    }

    @Override
    public Vitals vitals(int place) {
        return member(place).walker.vitals();
    }

    @Override
    public void set(int place, Creature next, World setting) {
        TiedCreature member = member(place);
        ready(setting);
        forget();
        walkers.set(place, next, setting);
        if (trace.isOn()) {
            TiedCreature.Standing standing = member.standing();
            trace.add(place, () -> walkers.put(place, standing), member.walker.appearance());
        }
    }

    @Override
    public void setSheet(int place, Sheet next, World setting) {
        ready(setting);
        if (!walkers.clock.mayAct() || !member(place).isNamed()) {
            Roster.super.setSheet(place, next, setting);
            return;
        }
        forget();
        Sheet interned = walkers.cache().chain.intern(next);
        long unused = trace.ask(place, () -> walkers.setSheet(place, interned));
    }

    @Override
    public void setAll(World world) {
        trace.giveUp();
        forget();
        walkers.setAll(world);
    }

    @Override
    public long soonest() {
        return Clock.NEVER;
    }

    @Override
    public long nextInstant(long limit, World setting) {
        ready(setting);
        forget();
        return setting.now() + trace.ask(Call.of(Call.Sort.NEXT_INSTANT, 0, limit - setting.now()));
    }

    @Override
    public int firstDue(int from, int to, Due.Phase phase, World setting) {
        if (from >= to || due == WalkAhead.NOBODY) {
            return -1;
        }
        if (due != from || phase != duePhase) {
            ready(setting);
            due = (int) trace.ask(Call.of(Call.Sort.FIRST_DUE, from, to, phase));
            duePhase = phase;
        }
        return Math.max(-1, due);
    }

    @Override
    public boolean isDue(int place, Due.Phase phase, World setting) {
        ready(setting);
        return trace.ask(Call.of(Call.Sort.IS_DUE, place, 0, phase)) == 1;
    }

    @Override
    public long stepsTaken() {
        return walkers.steps() - stepsBefore;
    }

    @Override
    public Taken fire(int place, World setting) {
        ready(setting);
        if (!walkers.clock.mayWalk()) {
            return Taken.NOT;
        }
        TiedCreature member = member(place);
        boolean contagious = member.walker.situation.agenda.isContagious();
        forget();
        long unused = trace.ask(Call.of(Call.Sort.FIRE, place, 0));
        return visibly(place, contagious);
    }

    @Override
    public Taken act(int place, Object kind, Consumer<CreatureStep> work, Scene scene, World setting) {
        return take(
                place,
                kind,
                (situation, offset, at) ->
                        walkers.cache().chain.act(situation, offset, at, new Command.Act(work, null, true)),
                scene,
                setting);
    }

    @Override
    public Taken roll(int place, CreatureRoll roll, Scene scene, World setting) {
        return take(
                place,
                roll,
                (situation, offset, at) -> walkers.cache().chain.roll(situation, offset, at, roll),
                scene,
                setting);
    }

    private Taken take(int place, Object kind, StepCache.Work work, Scene scene, World setting) {
        TiedCreature member = member(place);
        ready(setting);
        if (member.bystander || !walkers.clock.mayAct() || scene.now() != setting.now()) {
            return Taken.NOT;
        }
        forget();
        int number = walkers.cache().number(kind, work);
        long before = member.walker.appearance();
        boolean contagious = member.walker.situation.agenda.isContagious();
        return trace.ask(Call.of(Call.Sort.ACT, place, number)) == before ? Taken.QUIETLY : visibly(place, contagious);
    }

    /**
     * Reports a step that changed something watched. What someone has recovered from is not in their appearance, so
     * it is traced separately.
     */
    private Taken visibly(int place, boolean wasContagious) {
        TiedCreature member = member(place);
        if (wasContagious && trace.isOn()) {
            long unused = trace.ask(
                    place, () -> recoveries.computeIfAbsent(member.recovered(), unknown -> recoveries.size()));
        }
        return Taken.VISIBLY;
    }

    @Override
    public int result(int place) {
        return (int) trace.ask(Call.of(Call.Sort.RESULT, place, 0));
    }

    private void ready(World setting) {
        walkers.checkCache(setting);
        if (!walkers.enter(setting)) {
            trace.giveUp();
        }
    }
}
