package peril.play;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.dice.Question;
import peril.dice.Waiting;
import peril.group.Group;
import peril.group.GroupScene;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Scene;
import peril.world.Journey;
import peril.world.World;

/**
 * The world while a command is played on it, and the rolls that are waited for. Every change to it goes through here, so
 * that the standing orders and the marches know whom to look at again.
 */
final class PlayState {
    final Chance chance;
    final Narrator narrator;
    final Stepper stepper;
    final Roster roster;
    final Bonds bonds = new Bonds(this);

    final PartyIndex index;

    /** Whether a command has been played since the marches last looked. */
    boolean commanded = true;

    /** Counts the edits of the whole world, which only commands make. */
    int edits;

    private final List<Question> waiting = new ArrayList<>();
    private final Set<String> held = new HashSet<>();
    private World world;
    private final List<Creature> everyone = new AbstractList<>() {
        @Override
        public Creature get(int place) {
            return roster.watched(place);
        }

        @Override
        public int size() {
            return roster.size();
        }
    };
    private int interruptions;
    private int reorderings;

    /** The roster holds the creatures already. */
    PlayState(World setting, Roster roster, Chance chance, Narrator narrator, Stepper stepper) {
        this.stepper = stepper;
        this.world = setting;
        this.roster = roster;
        this.chance = chance;
        this.narrator = narrator;
        this.index = new PartyIndex(roster);
        touchAll();
        index.unweathered.clear();
    }

    @SuppressWarnings("ReferenceEquality") // The roster hands on the same list until someone changes.
    World world() {
        List<Creature> all = roster.all();
        world = all == world.creatures() ? world : world.withCreatures(all);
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
        return roster.size();
    }

    Creature get(int place) {
        return roster.get(place);
    }

    /** See {@link Roster#watched}. */
    Creature watched(int place) {
        return roster.watched(place);
    }

    /** Every creature, each as {@link #watched} gives it. The list is a live view, so it costs nothing to get. */
    List<Creature> everyone() {
        return everyone;
    }

    /** Negative if nobody has this id. */
    int placeOf(String id) {
        for (int i = 0; i < size(); i++) {
            if (roster.sheet(i).id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    GroupScene scene(Group group) {
        return GroupScene.of(group, everyone, journey().stores(), index.isAnyoneRationed());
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
        Sheet before = roster.sheet(place);
        boolean wasDead = roster.vitals(place).isDead();
        roster.set(place, next, world);
        touch(place, before, wasDead);
    }

    void set(int place, Sheet next) {
        Sheet before = roster.sheet(place);
        roster.setSheet(place, next, world);
        touch(place, before, roster.vitals(place).isDead());
    }

    private void touch(int place, Sheet before, boolean wasDead) {
        Creature next = watched(place);
        index.changed(place, next, before, wasDead);
        bonds.touch(place);
        stepper.changed(next, world);
    }

    @SuppressWarnings("ReferenceEquality") // An edit hands on untouched whatever it does not change.
    void set(World next) {
        List<Creature> party = next.creatures();
        World before = world;
        world = next;
        edits++;
        if (party.size() != size() || next.lights() != before.lights()) {
            reorderings += party.size() == size() ? 0 : 1;
            roster.setAll(next);
            touchAll();
            party.forEach(creature -> stepper.changed(creature, next));
        }
        List<Creature> were = roster.all();
        for (int i = 0; i < party.size(); i++) {
            if (party.get(i) != were.get(i)) {
                set(i, party.get(i));
            }
        }
        if (next.rulebook() != before.rulebook() || !haveSameWeather(before.journey(), next.journey())) {
            index.unweathered.set(0, party.size());
        }
        // An order that is new or changed is tested on everyone.
        if (next.journey().orders() != before.journey().orders()) {
            index.untested.set(0, party.size());
        }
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

    /** A group has used the last of something, or has too little for someone's share. */
    void ranOut(String group, String thing) {
        if (narrator.isHeard()) {
            narrator.stop(StopReason.outOf(group, thing, journey().stores().total(group, thing)));
        }
        stepper.ranOut(group, thing);
    }

    private void touchAll() {
        bonds.touchAll(size());
        index.rebuild();
    }

    /** Does something to one creature at this instant. False if it must wait for a roll. */
    boolean act(int place, Consumer<CreatureStep> work) {
        return act(place, null, work);
    }

    /** The same, for work of a kind that is often done: see {@link Roster#act}. */
    boolean act(int place, @Nullable Object kind, Consumer<CreatureStep> work) {
        return act(place, kind, work, world.scene());
    }

    boolean act(int place, @Nullable Object kind, Consumer<CreatureStep> work, Scene scene) {
        if (kind != null && offer(place, () -> roster.act(place, kind, work, scene, world))) {
            return true;
        }
        Creature creature = get(place);
        return step(place, scene, narration -> stepper.act(creature, work, scene, chance, narration));
    }

    /** Has a creature make a roll, and gives its result. Empty if it must wait. */
    OptionalInt roll(int place, CreatureRoll roll, Scene scene) {
        if (offer(place, () -> roster.roll(place, roll, scene, world))) {
            return OptionalInt.of(roster.result(place));
        }
        int[] result = {0};
        return act(place, null, step -> result[0] = roll.play(step), scene)
                ? OptionalInt.of(result[0])
                : OptionalInt.empty();
    }

    /** Offers the roster one creature's step. False if it is left to be played. */
    boolean offer(int place, Supplier<Roster.Taken> step) {
        Sheet before = roster.sheet(place);
        boolean wasDead = roster.vitals(place).isDead();
        Roster.Taken taken = step.get();
        if (taken == Roster.Taken.VISIBLY) {
            touch(place, before, wasDead);
            bonds.deliver(place);
        }
        return taken != Roster.Taken.NOT;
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
            bonds.deliver(place);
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
        return !held.isEmpty() && held.contains(roster.sheet(place).id());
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
