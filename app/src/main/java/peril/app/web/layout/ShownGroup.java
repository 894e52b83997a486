package peril.app.web.layout;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.views.GroupChoice;
import peril.app.views.redaction.Redaction;
import peril.app.web.http.FormData;
import peril.creature.Sheet;
import peril.creature.stats.Status;
import peril.group.Group;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.world.World;

/** The one group that a page or a dialog is about. {@code members} are its characters, the dead too. */
public record ShownGroup(World world, Group group, List<Creature> members) {
    private static final int MOST_ROWS = 24;

    /** The group that the address names, or that of the first person named. If it is empty, the party is shown, or else the oldest group. */
    public static ShownGroup of(World world, FormData query) {
        String name = Optional.of(query.get("who"))
                .filter(who -> !who.isEmpty())
                .flatMap(world::find)
                .map(who -> who.sheet().group())
                .orElseGet(() -> GroupChoice.of(world, query.get("group")));
        return named(world, name);
    }

    public static ShownGroup named(World world, String name) {
        return new ShownGroup(world, world.journey().group(name), world.members(name));
    }

    /** The group that is shown when none is named. */
    public static ShownGroup usual(World world) {
        return of(world, new FormData(Map.of()));
    }

    private static Set<String> peopled(World world) {
        return world.creatures().stream().map(each -> each.sheet().group()).collect(Collectors.toSet());
    }

    /** Every group that holds someone or something, from the oldest. */
    public static List<ShownGroup> all(World world) {
        Set<String> peopled = peopled(world);
        return world.journey().groups().stream()
                .filter(group -> peopled.contains(group.name()))
                .map(group -> new ShownGroup(world, group, world.members(group.name())))
                .toList();
    }

    public String name() {
        return group.name();
    }

    /** As it stands in a sentence. */
    public String title() {
        return name().equals(Sheet.PARTY) ? "the party" : name();
    }

    /** As the GROUP of a command. */
    public String word() {
        return Words.quote(name());
    }

    /** What names its members in a command, where a character may have taken the group's name. */
    public String everyone() {
        return world.find(name()).isEmpty()
                ? name()
                : members.stream().map(Creature::name).collect(Collectors.joining(","));
    }

    /** As the WHO of a command. */
    public String who() {
        return Words.quote(everyone());
    }

    /**
     * The party may grow larger than other groups before it is a crowd, since hirelings and animals can take it
     * past a dozen.
     */
    public boolean isCrowd() {
        return members.size() > (name().equals(Sheet.PARTY) && group.meets() == 0 ? MOST_ROWS : Group.LARGEST_PARTY);
    }

    /** Those whom a dialog offers by name: of a crowd, only the first few. */
    public List<Creature> offered(List<Creature> some) {
        return isCrowd() ? some.stream().limit(Group.LARGEST_PARTY).toList() : some;
    }

    public boolean holds(Creature creature) {
        return creature.sheet().group().equals(name());
    }

    /** Whether its world has the secrets gone, so that a page should leave out the places where they would stand. */
    public boolean hidesSecrets() {
        return Redaction.isRedacted(world);
    }

    public List<Creature> objects() {
        return world.creatures().stream()
                .filter(Creature::isObject)
                .filter(this::holds)
                .toList();
    }

    public List<Creature> living() {
        return members.stream().filter(member -> !member.vitals().isDead()).toList();
    }

    /** How many of the living are down, or have a hazard running. */
    long troubles() {
        return living().stream()
                .filter(member -> member.vitals().status() != Status.UP
                        || member.agenda().entries().stream().anyMatch(entry -> entry.running() != null))
                .count();
    }

    boolean hasDying() {
        return members.stream().anyMatch(member -> member.vitals().status() == Status.DYING);
    }
}
