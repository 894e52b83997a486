package peril.world;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.creature.HouseRules;
import peril.creature.Sheet;
import peril.games.Games;
import peril.group.Coming;
import peril.group.Group;
import peril.group.GroupScene;
import peril.group.Stores;
import peril.group.Supply;
import peril.group.Turns;
import peril.hazard.Climate;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Rulebook;
import peril.hazard.Scene;
import peril.journey.Weather;
import peril.route.Itinerary;
import peril.route.RouteEdits;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;

/**
 * Everything about a game at one instant. Immutable, so it may be shared between threads.
 *
 * @param removed the ids of those who have left, which are never given again
 */
public record World(
        long now,
        List<Creature> creatures,
        Lights lights,
        HouseRules rules,
        List<Note> notes,
        Rulebook rulebook,
        Set<String> removed,
        Journey journey) {
    public static final int MOST_CREATURES = 2000;

    /** A reminder that stops time. */
    public record Note(long at, String text) {}

    public World {
        creatures = List.copyOf(creatures);
        notes = List.copyOf(notes);
        removed = Set.copyOf(removed);
    }

    /** Day 1 at 08:00, with nobody in it. */
    public static World fresh(Rulebook rulebook) {
        return new World(
                Clock.START, List.of(), Lights.NONE, HouseRules.USUAL, List.of(), rulebook, Set.of(), Journey.NONE);
    }

    public Scene scene() {
        return Scene.after(now, rules, lights);
    }

    /** The character or object of this name, in any letter case. */
    public Optional<Creature> find(String name) {
        for (Creature creature : creatures) {
            if (creature.name().equals(name)) {
                return Optional.of(creature);
            }
        }
        String key = UserText.key(name);
        for (Creature creature : creatures) {
            if (UserText.hasKey(creature.name(), key)) {
                return Optional.of(creature);
            }
        }
        return Optional.empty();
    }

    /** As {@link #find}, but refusing a name that nobody has. */
    public Creature creature(String name) {
        return find(name).orElseThrow(() -> nobodyCalled(name));
    }

    public Refusal nobodyCalled(String name) {
        return creatures.isEmpty()
                ? new Refusal(
                        "Nobody is called " + Refusal.quote(name) + ".",
                        Mend.syntax("Add them first, like: add Scout --hp 22", "Add them first."))
                : Spelling.unknown(
                        "person", name, creatures.stream().map(Creature::name).toList());
    }

    /** The characters in a group, the dead too, in the order added. */
    public List<Creature> members(String group) {
        return scene(journey.group(group)).members();
    }

    boolean hasMembers(String group) {
        for (Creature creature : creatures) {
            if (creature.sheet().group().equals(group) && !creature.isObject()) {
                return true;
            }
        }
        return false;
    }

    /** The weather that this character's group is in; null if it is in none. */
    public @Nullable Weather weatherFor(Sheet sheet) {
        Climate today = journey.group(sheet.group()).today();
        return today == null || sheet.isObject() ? null : Weather.of(today, rulebook, sheet.game());
    }

    public GroupScene scene(Group group) {
        return GroupScene.of(group, creatures, journey.stores());
    }

    public Itinerary itinerary(Group group) {
        return Itinerary.of(scene(group), scene(), rulebook);
    }

    public RouteEdits routeEdits(String group) {
        return new RouteEdits(journey.group(group), now, rulebook);
    }

    /** All that a group counts or has plenty of. */
    public List<Supply> supplies(Group group) {
        return Supply.of(scene(group));
    }

    /** The things of the GM's own: those that a group counts or has plenty of, and that no pack has. */
    public NavigableSet<String> ownThings() {
        NavigableSet<String> things = new TreeSet<>();
        for (Group group : journey.groups()) {
            things.addAll(group.counted());
            things.addAll(group.plenty());
        }
        things.removeIf(thing -> Stores.PROVISIONS.contains(thing)
                || rulebook.items().containsKey(thing)
                || rulebook.lights().containsKey(thing));
        return things;
    }

    /** Everything that can be counted here. */
    public List<String> things() {
        return Stream.concat(Stores.things(rulebook).stream(), ownThings().stream())
                .toList();
    }

    /** Whether a dawn may come at which this character has no share of food or water. */
    public boolean mayGoWithout(Sheet sheet) {
        return Supply.mayGoWithout(journey.group(sheet.group()), sheet);
    }

    /** The character or object whose sheet has this id. */
    public Optional<Creature> withId(String id) {
        return creatures.stream().filter(creature -> creature.id().equals(id)).findFirst();
    }

    /** An id for a newcomer of this name, which nobody has or ever had. */
    public String newId(String name) {
        return newId(name, id -> removed.contains(id) || withId(id).isPresent());
    }

    /** The first id for this name that is not taken. */
    public static String newId(String name, Predicate<String> taken) {
        String key = UserText.key(name);
        String id = key;
        for (int suffix = 2; taken.test(id); suffix++) {
            id = key + "#" + suffix;
        }
        return id;
    }

    /** Without those who have these ids. */
    public World without(Set<String> ids) {
        Set<String> gone = new HashSet<>(removed);
        gone.addAll(ids);
        List<Creature> left = creatures.stream()
                .filter(creature -> !ids.contains(creature.id()))
                .toList();
        return new World(now, left, lights, rules, notes, rulebook, gone, journey);
    }

    /** The games at this table: those of its characters, and the one that a new character would have. */
    public List<GameSystem> games() {
        List<GameSystem> games = new ArrayList<>();
        for (Creature creature : creatures) {
            if (!creature.isObject() && !games.contains(creature.sheet().game())) {
                games.add(creature.sheet().game());
            }
        }
        if (games.isEmpty() || rules.changed().containsKey(Games.systemRule().id())) {
            GameSystem usual = Games.usual(rules);
            games.remove(usual);
            games.add(0, usual);
        }
        return List.copyOf(games);
    }

    public List<Creature> characters() {
        return creatures.stream().filter(creature -> !creature.isObject()).toList();
    }

    /** The next instant at which anything is due, or {@link Clock#NEVER}. In a fight, if it ended with this round. */
    public long nextDue() {
        Turns turns = journey.turns();
        if (turns != null) {
            long own = creatures.stream()
                    .flatMap(creature -> Coming.of(creature, turns).stream())
                    .mapToLong(Coming::onTheClock)
                    .min()
                    .orElse(Clock.NEVER);
            return Math.max(turns.end(), journey.nextDue(now, Math.min(own, nextForParty()), this::scene));
        }
        LongStream due = creatures.stream()
                .map(creature -> creature.agenda().next())
                .filter(Objects::nonNull)
                .mapToLong(Due::at);
        return journey.nextDue(now, Math.min(due.min().orElse(Clock.NEVER), nextForParty()), this::scene);
    }

    /** The next instant at which a light dims or dies, or a note falls due. */
    public long nextForParty() {
        long next = Clock.NEVER;
        for (Note note : notes) {
            next = Math.min(next, note.at());
        }
        for (Lights.Lamp lamp : lights.lamps()) {
            next = lamp.burning() ? Math.min(next, lamp.dims() > now ? lamp.dims() : lamp.time()) : next;
        }
        return next;
    }

    public World at(long instant) {
        return new World(instant, creatures, lights, rules, notes, rulebook, removed, journey);
    }

    /** At this instant, without the lights and notes that have run out by then. */
    public World after(long instant) {
        return at(instant)
                .with(lights.after(instant))
                .withNotes(notes.stream().filter(note -> note.at() > instant).toList());
    }

    @SuppressWarnings(
            "ReferenceEquality") // Those whom it does not change are handed on untouched, and so are not stored again.
    World withSheets(UnaryOperator<Sheet> edit) {
        List<Creature> next = new ArrayList<>(creatures);
        next.replaceAll(creature -> {
            Sheet sheet = edit.apply(creature.sheet());
            return sheet == creature.sheet() ? creature : creature.with(sheet);
        });
        return withCreatures(next);
    }

    public World with(Journey next) {
        return new World(now, creatures, lights, rules, notes, rulebook, removed, next);
    }

    public World withCreatures(List<Creature> next) {
        return new World(now, next, lights, rules, notes, rulebook, removed, journey);
    }

    public World with(Lights next) {
        return new World(now, creatures, next, rules, notes, rulebook, removed, journey);
    }

    public World with(HouseRules next) {
        return new World(now, creatures, lights, next, notes, rulebook, removed, journey);
    }

    public World withNotes(List<Note> next) {
        return new World(now, creatures, lights, rules, next, rulebook, removed, journey);
    }

    public World with(Rulebook next) {
        return new World(now, creatures, lights, rules, notes, next, removed, journey);
    }

    /** Whether a fight halts at its present seat. The dead take no turn; if all are dead, each round halts once. */
    public boolean pausesFor(Turns turns) {
        return isAlive(turns.whose())
                || (turns.current() == 0 && turns.order().stream().noneMatch(this::isAlive));
    }

    private boolean isAlive(String id) {
        return withId(id).filter(creature -> !creature.vitals().isDead()).isPresent();
    }
}
