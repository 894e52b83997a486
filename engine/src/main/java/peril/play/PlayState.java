package peril.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.dice.Question;
import peril.dice.Waiting;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.world.Journey;
import peril.world.World;

/**
 * The world while a command is played on it, and the rolls that are waited for. Every change to it goes through here, so
 * that the clock and the standing orders know whom to look at again.
 */
final class PlayState {
    final Chance chance;
    final Narrator narrator;
    final Stepper stepper;
    final Roster roster;
    final Bonds bonds = new Bonds(this);

    /** The places of those who have changed since the clock last looked, and since the orders did. */
    final BitSet unscheduled = new BitSet();

    final BitSet untested = new BitSet();

    /** Likewise since the marches did; and whether a command has been played since then. */
    final BitSet unpaced = new BitSet();

    boolean commanded = true;

    /** The places of those who have joined, changed groups or come back to life since their weather was last looked at. */
    final BitSet unweathered = new BitSet();

    /** The places of the living who have a healer in the party. */
    final BitSet patients = new BitSet();
    /** The places of those with a course that their group must look at. */
    final BitSet concerned = new BitSet();

    private final List<Question> waiting = new ArrayList<>();
    private final Set<String> held = new HashSet<>();
    private World world;
    private final List<Creature> creatures;
    private boolean stale;
    private int interruptions;
    private int reorderings;

    PlayState(World world, Chance chance, Narrator narrator, Stepper stepper) {
        this.stepper = stepper;
        this.world = world;
        this.roster = stepper.roster();
        this.creatures = roster.creatures();
        roster.setAll(world);
        this.chance = chance;
        this.narrator = narrator;
        touchAll();
        unweathered.clear();
    }

    World world() {
        if (stale) {
            world = world.withCreatures(creatures);
            stale = false;
        }
        return world;
    }

    /** All but the creatures, which may be out of date in it. It costs nothing. */
    World setting() {
        return world;
    }

    Journey journey() {
        return world.journey();
    }

    long now() {
        return world.now();
    }

    int size() {
        return creatures.size();
    }

    Creature get(int place) {
        return creatures.get(place);
    }

    /** Everyone as they are now. It costs nothing, and changes with them. */
    List<Creature> creatures() {
        return creatures;
    }

    /** Negative if nobody has this id. */
    int placeOf(String id) {
        for (int i = 0; i < creatures.size(); i++) {
            if (roster.sheet(i).id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    /** The places of a group's living characters. */
    int[] living(String group) {
        int[] places = new int[size()];
        int count = 0;
        for (int i = 0; i < places.length; i++) {
            Sheet sheet = roster.sheet(i);
            if (sheet.group().equals(group)
                    && !sheet.isObject()
                    && !roster.vitals(i).isDead()) {
                places[count++] = i;
            }
        }
        return count == places.length ? places : Arrays.copyOf(places, count);
    }

    /** Grows whenever someone joins or leaves, after which a place may be another's. */
    int reorderings() {
        return reorderings;
    }

    void set(Journey next) {
        world = world.with(next);
    }

    void moveTo(long instant) {
        stepper.timePasses(instant - world.now());
        world = world.at(instant);
    }

    void set(int place, Creature next) {
        if (roster.vitals(place).isDead()
                || !roster.sheet(place).group().equals(next.sheet().group())
                || !roster.sheet(place).game().equals(next.sheet().game())) {
            unweathered.set(place);
        }
        roster.set(place, next, world);
        unscheduled.set(place);
        untested.set(place);
        unpaced.set(place);
        patients.set(place, Healers.hasHealerInParty(next));
        concerned.set(place, next.agenda().concernsGroup());
        bonds.touch(place);
        stale = true;
        stepper.changed(next, world);
    }

    @SuppressWarnings("ReferenceEquality") // An edit hands on untouched whatever it does not change.
    void set(World next) {
        List<Creature> party = next.creatures();
        World before = world;
        world = next;
        if (party.size() != creatures.size() || next.lights() != before.lights()) {
            reorderings += party.size() == creatures.size() ? 0 : 1;
            roster.setAll(next);
            touchAll();
            party.forEach(creature -> stepper.changed(creature, next));
        }
        for (int i = 0; i < party.size(); i++) {
            if (party.get(i) != creatures.get(i)) {
                set(i, party.get(i));
            }
        }
        if (next.rulebook() != before.rulebook() || !haveSameWeather(before.journey(), next.journey())) {
            unweathered.set(0, party.size());
        }
        // An order that is new or changed is tested on everyone.
        if (next.journey().orders() != before.journey().orders()) {
            untested.set(0, party.size());
        }
        stale = false;
        if (next.journey().stores() != before.journey().stores()) {
            before.journey()
                    .stores()
                    .emptiedIn(next.journey().stores())
                    .forEach(stock -> stepper.ranOut(stock.group(), stock.thing()));
        }
    }

    private static boolean haveSameWeather(Journey before, Journey after) {
        for (Group group : after.groups()) {
            if (!Objects.equals(group.today(), before.group(group.name()).today())) {
                return false;
            }
        }
        return true;
    }

    /** See {@link Roster#skipBefore}. */
    int skipBefore(long instant) {
        return skipped(roster.skipBefore(instant, world, unscheduled));
    }

    /** See {@link Roster#skipDue}. */
    int skipDue(int place, Due.Phase phase) {
        int steps = skipped(roster.skipDue(place, phase, world));
        if (steps > 0) {
            unscheduled.set(place);
        }
        return steps;
    }

    private int skipped(int steps) {
        stale |= steps > 0;
        return steps;
    }

    /** A group has used the last of something, or has too little for someone's share. */
    void ranOut(String group, String thing) {
        narrator.stop(StopReason.outOf(group, thing, journey().stores().total(group, thing)));
        stepper.ranOut(group, thing);
    }

    private void touchAll() {
        for (BitSet places : List.of(unscheduled, unpaced, untested, unweathered)) {
            places.clear();
            places.set(0, creatures.size());
        }
        patients.clear();
        concerned.clear();
        bonds.touchAll(creatures.size());
        for (int i = 0; i < creatures.size(); i++) {
            patients.set(i, Healers.hasHealerInParty(get(i)));
            concerned.set(i, get(i).agenda().concernsGroup());
        }
    }

    /** Does something to one creature at this instant. False if it must wait for a roll. */
    boolean act(int place, Consumer<CreatureStep> work) {
        return act(place, null, work);
    }

    /** The same, for work of a kind that is often done: see {@link Stepper#act}. */
    boolean act(int place, @Nullable Object kind, Consumer<CreatureStep> work) {
        if (kind != null && roster.skipAct(place, kind, work, world)) {
            unscheduled.set(place);
            stale = true;
            return true;
        }
        Creature creature = get(place);
        Scene scene = world.scene();
        return step(place, scene, narration -> stepper.act(creature, kind, work, scene, chance, narration));
    }

    /** As {@link #act}, where the caller goes on alike whether or not it waits: {@link #isWaiting} tells later. */
    void attempt(int place, @Nullable Object kind, Consumer<CreatureStep> work) {
        boolean unused = act(place, kind, work);
    }

    /** Plays one step for one creature. False if it must wait for a roll, and then nothing has changed. */
    boolean step(int place, Scene scene, Narrator.Action action) {
        Creature before = get(place);
        if (isHeld(place)) {
            interruptions++;
            return false;
        }
        try {
            set(place, narrator.tell(before, scene, now(), action).following(before));
            TurnKeeper.moveIfFallen(this, before, get(place));
            if (concerned.get(place)) {
                bonds.deliver(place);
            }
            return true;
        } catch (Waiting wait) {
            waiting.add(wait.question());
            held.add(before.id());
            interruptions++;
            return false;
        }
    }

    /** Plays several steps as one: if any must wait, none has happened, and all are played again with the answer. */
    boolean atomically(Runnable work) {
        int before = interruptions;
        if (!narrator.isHeard()) {
            work.run();
            return interruptions == before;
        }
        World start = world();
        narrator.beginDraft();
        boolean done = true;
        try {
            work.run();
            done = interruptions == before;
        } finally {
            narrator.endDraft(done);
        }
        if (!done) {
            set(start);
        }
        return done;
    }

    boolean isHeld(int place) {
        return !held.isEmpty() && held.contains(get(place).id());
    }

    boolean isWaiting() {
        return !waiting.isEmpty();
    }

    List<Question> waiting() {
        return List.copyOf(waiting);
    }

    void clearWaiting() {
        waiting.clear();
        held.clear();
    }
}
