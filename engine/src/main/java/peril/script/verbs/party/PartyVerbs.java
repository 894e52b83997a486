package peril.script.verbs.party;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Names;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.GroupActions;
import peril.world.Journey;
import peril.world.World;

/** The verbs that change who is in the game. */
public final class PartyVerbs {
    private static final Argument NAME = Argument.of("NAME", Argument.Type.TEXT, "a name");
    private static final Argument NEW_NAME = Argument.of("NAME", Argument.Type.TEXT, "a new name");
    private static final Option GROUP = Option.of("group", Option.Type.TEXT, "Their group, if not party.");
    private static final Option COUNT = Option.number(
            "count", new Range(1, World.MOST_CREATURES), "Add so many, each with a number after the name.");

    /** Cached for each list of games in the registry, since a sweep or an import reads thousands of lines. */
    private static final Map<List<GameSystem>, List<Option>> ADD_OPTIONS = new ConcurrentHashMap<>();

    public static final Verb RENAME = new Verb(
            Usage.of("rename", "Give someone a new name. All else about them is kept.", "rename Scout Ranger")
                    .taking(Argument.WHO, NEW_NAME),
            PartyVerbs::rename);

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of(
                                    "add",
                                    "Add a character. Level defaults to 1, abilities to 10, and saves to their modifiers.",
                                    "add Scout <sheet> --gear cold-gear")
                            .taking(NAME)
                            .with(PartyVerbs::addOptions),
                    PartyVerbs::add),
            new Verb(
                    Usage.of("object", "Add something that can be corroded.", "object Door --hardness 10 --hp 30")
                            .taking(NAME)
                            .with(PartyVerbs::objectOptions),
                    PartyVerbs::object),
            RENAME,
            new Verb(
                    Usage.of("remove", "Take someone out of the game.", "remove Scout")
                            .taking(Argument.WHO),
                    PartyVerbs::remove));

    private PartyVerbs() {}

    private static Option system() {
        return Option.choice("system", Games.ids(), "", "Their game, if not the table's: " + Games.choices() + ".");
    }

    private static List<Option> objectOptions() {
        return Games.OBJECTS.stats().stream()
                .map(stat -> SheetOptions.option(stat).needed())
                .toList();
    }

    private static List<Option> addOptions() {
        return ADD_OPTIONS.computeIfAbsent(List.copyOf(Games.played()), games -> optionsToAdd());
    }

    private static List<Option> optionsToAdd() {
        return Stream.of(
                        SheetOptions.stats(Games.played())
                                .map(stat -> stat.equals(Stat.HP)
                                        ? SheetOptions.option(stat).needed()
                                        : SheetOptions.option(stat)),
                        SheetOptions.KIT.stream(),
                        Stream.of(system(), GROUP, COUNT))
                .flatMap(options -> options)
                .toList();
    }

    private static Command object(CommandLine line) {
        List<String> names = names(line, Optional.empty());
        return join(Sheet.of(names.get(0), Games.OBJECTS, new SheetOptions(line).numbers(Games.OBJECTS)), names, "");
    }

    private static Command add(CommandLine line) {
        List<String> names = names(line, line.number(COUNT));
        String name = names.get(0);
        String group = line.read(GROUP, word -> Names.group(word, line.world())).orElse(Sheet.PARTY);
        if (!group.equals(Sheet.PARTY) && UserText.key(group).equals(UserText.key(name))) {
            throw new Refusal(Refusal.quote(group) + " cannot name both a character and their group.", "Change one.")
                    .about(GROUP.typed());
        }
        GameSystem game = line.read(system(), Games::named)
                .orElseGet(() -> Games.usual(line.world().rules()));
        SheetOptions typed = new SheetOptions(line);
        List<String> foreign = typed.foreign(game);
        for (String option : foreign) {
            if (game.ignoredStats().stream().noneMatch(stat -> stat.isCalled(option))) {
                throw new Refusal(SheetOptions.lacking(name, game, option));
            }
        }
        return join(
                typed.withLists(Sheet.of(name, game, typed.numbers(game))).withGroup(group),
                names,
                foreign.isEmpty()
                        ? ""
                        : " A " + game.title()
                                + " character's ability scores are worked out, so those typed are left out.");
    }

    /** The next word as a newcomer's name; or with a count, so many names made from it. */
    private static List<String> names(CommandLine line, Optional<Integer> count) {
        return line.read(NAME, typed -> names(typed.strip(), count, line.world()));
    }

    private static List<String> names(String typed, Optional<Integer> count, World world) {
        Names.check(typed);
        if (world.creatures().size() + count.orElse(1) > World.MOST_CREATURES) {
            throw new Refusal("A game holds at most 2,000 characters and objects.", "Remove some.");
        }
        List<String> names = count.map(many -> IntStream.rangeClosed(1, many)
                        .mapToObj(number -> typed + " " + number)
                        .toList())
                .orElse(List.of(typed));
        if (count.isEmpty()) {
            checkFree(typed, world.find(typed).isPresent(), world);
            return names;
        }
        Set<String> taken = world.creatures().stream()
                .map(other -> UserText.key(other.name()))
                .collect(Collectors.toSet());
        names.forEach(name -> checkFree(name, taken.contains(UserText.key(name)), world));
        return names;
    }

    /** The word party may be a character's name, as it could be before there were groups. */
    private static void checkFree(String name, boolean taken, World world) {
        Names.check(name);
        if (taken) {
            throw new Refusal(
                    "The name " + Refusal.quote(name) + " is already in use.",
                    Mend.syntax(
                            "Choose another, or change that sheet with set.", "Choose another, or edit that sheet."));
        }
        if (world.journey()
                .find(name)
                .filter(group -> !group.name().equals(Sheet.PARTY))
                .isPresent()) {
            throw new Refusal(Refusal.quote(name) + " is the name of a group.", "Choose another.");
        }
    }

    private static Command join(Sheet model, List<String> names, String remark) {
        return new Command.Change((world, announcer) -> {
            Set<String> taken = new HashSet<>(world.removed());
            world.creatures().forEach(creature -> taken.add(creature.id()));
            List<Creature> creatures = new ArrayList<>(world.creatures());
            Group group = world.journey().group(model.group());
            for (String name : names) {
                Sheet sheet = model.withName(name).withId(World.newId(name, taken::contains));
                taken.add(sheet.id());
                announcer.announce(
                        sheet,
                        "",
                        voice -> (sheet.isObject()
                                        ? "Placed: "
                                        : "Joins"
                                                + voice.aside(
                                                        sheet.group().equals(Sheet.PARTY) ? "" : " " + sheet.group())
                                                + ": ")
                                + sheet.summary() + "." + remark);
                creatures.add(group.ways().newcomer(sheet, world.now()));
            }
            return world.withCreatures(creatures)
                    .with(world.journey().with(group.with(group.ways().founded())));
        });
    }

    private static Command rename(CommandLine line) {
        Who who = line.who();
        if (who.all() || !who.cover().groups().isEmpty() || who.sheets().size() != 1) {
            throw line.refuse("rename takes one character or object at a time.").about(Argument.WHO.name());
        }
        String id = who.sheets().get(0).id();
        String from = who.sheets().get(0).name();
        String to = line.read(NEW_NAME, typed -> {
            String name = typed.strip();
            checkFree(
                    name,
                    line.world()
                            .find(name)
                            .filter(other -> !other.id().equals(id))
                            .isPresent(),
                    line.world());
            return name;
        });
        return Command.Change.editing(
                (world, announcer) -> {
                    announcer.announce(
                            world.creature(from).sheet().withName(to),
                            "",
                            voice -> "Was called " + from + " until now.");
                    Journey journey = world.journey();
                    Stores stores = journey.stores()
                            .map(stock -> stock.bearer().equals(from) ? stock.heldBy(to, stock.group()) : stock);
                    return world.with(world.lights().renamed(from, to))
                            .with(journey.with(stores)
                                    .withOrders(journey.orders().stream()
                                            .map(order -> order.renamed(from, to))
                                            .toList()));
                },
                sheet -> {
                    Routine.Care care = sheet.routine().care();
                    Sheet named = sheet.id().equals(id) ? sheet.withName(to) : sheet;
                    return care == null || !care.healer().equals(from)
                            ? named
                            : named.withCare(new Routine.Care(care.skill(), care.ranks(), to, care.shift()));
                });
    }

    private static Command remove(CommandLine line) {
        Who who = line.who();
        Set<String> gone = Set.copyOf(who.names());
        Set<String> ids = who.sheets().stream().map(Sheet::id).collect(Collectors.toSet());
        return Command.Change.editing(
                (world, announcer) -> {
                    who.sheets().forEach(sheet -> announcer.announce(sheet, "", voice -> "Leaves the game."));
                    World next = GroupActions.remove(world, who.sheets(), announcer);
                    for (Creature patient : next.creatures()) {
                        String healer = healer(patient.sheet());
                        if (gone.contains(healer) && !patient.vitals().isDead()) {
                            announcer.announce(patient.sheet(), "", voice -> healer + " can no longer treat them.");
                        }
                        if (hasLostHelper(patient.sheet(), ids)
                                && !patient.vitals().isDead()) {
                            announcer.announce(
                                    patient.sheet(), "", voice -> "Gets first aid from the most skilled at hand now.");
                        }
                    }
                    return next;
                },
                sheet -> {
                    Sheet unaided = hasLostHelper(sheet, ids)
                            ? sheet.withRoutine(sheet.routine().withAid(""))
                            : sheet;
                    return gone.contains(healer(sheet)) ? unaided.withCare(null) : unaided;
                });
    }

    private static boolean hasLostHelper(Sheet sheet, Set<String> gone) {
        return gone.contains(Objects.requireNonNullElse(sheet.routine().aid(), ""));
    }

    /** Who in the party treats this character; empty if nobody does. */
    private static String healer(Sheet sheet) {
        Routine.Care care = sheet.routine().care();
        return care == null ? "" : care.healer();
    }
}
