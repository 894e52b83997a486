package peril.script.verbs.line;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Ways;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.script.syntax.Argument;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Journey;
import peril.world.Order;
import peril.world.World;

/**
 * The characters or objects that a line names, in the order they were added.
 *
 * @param cover what was typed: characters, groups or {@code all}
 */
public record Who(List<Sheet> sheets, Order.Cover cover) {
    public static final String ALL = "all";

    /** A character's name wins over a group's. */
    public static Who read(String typed, World world) {
        boolean all = UserText.key(typed).equals(ALL);
        Optional<Creature> one = all ? Optional.empty() : world.find(typed);
        if (one.isPresent()) {
            return new Who(
                    List.of(one.get().sheet()), new Order.Cover(Set.of(one.get().id()), List.of(), false));
        }
        Set<String> ids = new HashSet<>();
        List<String> groups = new ArrayList<>();
        for (String name : all ? new String[0] : typed.split(",", -1)) {
            world.find(name.strip())
                    .ifPresentOrElse(
                            creature -> ids.add(creature.id()),
                            () -> groups.add(world.journey()
                                    .find(name)
                                    .orElseThrow(() -> unknown(name.strip(), world))
                                    .name()));
        }
        List<Sheet> sheets = new ArrayList<>();
        for (Creature creature : world.creatures()) {
            if (ids.contains(creature.id())
                    || ((all || groups.contains(creature.sheet().group())) && !creature.isObject())) {
                sheets.add(creature.sheet());
            }
        }
        return new Who(sheets, new Order.Cover(Set.copyOf(ids), List.copyOf(groups), all));
    }

    private static Refusal unknown(String name, World world) {
        List<String> groups = world.journey().groups().stream().map(Group::name).toList();
        if (groups.size() == 1 && Spelling.nearMiss(name, groups).isEmpty()) {
            return world.nobodyCalled(name);
        }
        return Spelling.unknown(
                "person or group",
                name,
                Stream.concat(groups.stream(), world.creatures().stream().map(Creature::name))
                        .toList());
    }

    public boolean all() {
        return cover.all();
    }

    public List<String> names() {
        return sheets.stream().map(Sheet::name).toList();
    }

    /** The names, refusing any object. */
    public List<String> characters() {
        return each(Who::ifObject, Command.Act.of(step -> {})).who();
    }

    /** A command for characters. */
    public Command.Each each(Consumer<CreatureStep> work) {
        return each(Command.Act.of(work));
    }

    public Command.Each each(Command.Act act) {
        return each(Who::ifObject, act);
    }

    /** A command for characters who meet these needs. */
    public Command.Each needing(String what, List<Need> needs, Consumer<CreatureStep> work) {
        return each(
                sheet -> sheet.isObject() ? ifObject(sheet) : sheet.lacks(what, needs.stream()), Command.Act.of(work));
    }

    /**
     * A command for those who have no obstacle. One who has is refused if named directly, and skipped if named by
     * {@code all} or a group.
     */
    public Command.Each each(Function<Sheet, Optional<Fault>> obstacle, Command.Act act) {
        List<String> able = new ArrayList<>();
        Map<String, Fault> skipped = new LinkedHashMap<>();
        for (Sheet sheet : sheets) {
            Optional<Fault> why = obstacle.apply(sheet);
            if (why.isEmpty()) {
                able.add(sheet.name());
            } else if (cover.ids().contains(sheet.id())) {
                throw new Refusal(why.get().about(Argument.WHO.name()));
            } else {
                skipped.put(sheet.name(), why.get());
            }
        }
        // Any command may change what the weather does to them.
        return new Command.Each(able, skipped, act.andThen(CreatureStep::refresh));
    }

    /** Whether their whole group is named, and not only they. */
    public boolean namesGroupOf(Sheet sheet) {
        return all() || cover.groups().contains(sheet.group());
    }

    /**
     * The command, plus a change to the ways of each named group, which applies to whoever joins it later.
     *
     * @param said what a newcomer will then do; the log says this for a group that is empty
     */
    public Command.Each alsoForGroups(Command.Each each, Ways.Way way, UnaryOperator<Ways> change, String said) {
        if (!all() && cover.groups().isEmpty()) {
            return each;
        }
        return each.after((world, announcer) -> {
            Journey journey = world.journey();
            for (Group group : world.journey().groups()) {
                if (all() ? !group.ways().inherits(way) : cover.groups().contains(group.name())) {
                    journey = journey.with(group.with(change.apply(group.ways()).havingChosen(way)));
                    if ((!all() || sheets.isEmpty())
                            && world.members(group.name()).isEmpty()) {
                        announcer.announce(
                                null,
                                "groups",
                                voice -> voice.aside("Whoever joins " + group.name() + " " + said + "."));
                    }
                }
            }
            return world.with(journey);
        });
    }

    public static Optional<Fault> ifObject(Sheet sheet) {
        return sheet.isObject()
                ? Optional.of(Fault.of(
                        sheet.name() + " is an object, and takes only what corrodes.",
                        Mend.syntax("Name a character, or use set.", "Name a character, or edit its sheet.")))
                : Optional.empty();
    }
}
