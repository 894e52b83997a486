package peril.script.verbs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Rulebook;
import peril.script.syntax.Words;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.Names;
import peril.script.verbs.line.Who;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.Order;
import peril.world.Trigger;
import peril.world.World;

/** The command of a standing order. It is read afresh each time that it fires, with a name in place of {@code them}. */
public final class OrderLine implements Order.Reader {
    private static final String THEM = Names.THEM;

    private static final LineContext NO_FILES = LineContext.withoutFiles("An order reads no file.", false);

    /** The commands that no order may give, and why. */
    private static final Map<String, String> BARRED = Map.of(
            "advance", "takes time",
            "turn", "takes time",
            "turns", "takes time",
            "clock", "moves the clock",
            "when", "is itself an order",
            "pack", "reads a file");

    /** The commands that affect only those whom they name, as long as they have only the options listed below. */
    private static final Set<String> SELF_CONTAINED =
            Set.of("use", "heal", "damage", "stabilize", "condition", "end", "rest", "rations", "shelter");

    private static final Set<String> PLAIN_OPTIONS =
            Set.of("--for", "--water", "--ability", "--remove", "--daily", "--warms", "--stop");

    private final List<Words.Word> words;
    private @Nullable String line;
    private final String uses;

    public OrderLine(String line) {
        this(Words.split(line));
    }

    private OrderLine(List<Words.Word> words) {
        this.words = words;
        this.uses = verb().equals("use")
                ? Rulebook.id(words.stream().skip(2).map(Words.Word::text).collect(Collectors.joining(" ")))
                : "";
    }

    @Override
    public String line() {
        line = line != null ? line : Words.retype(words);
        return line;
    }

    private String verb() {
        return words.isEmpty() ? "" : UserText.key(words.get(0).text());
    }

    @Override
    public OrderLine replacing(String from, String to) {
        List<Words.Word> next = new ArrayList<>(words);
        String key = UserText.key(from);
        for (int i = 1; i < next.size(); i++) {
            String[] items = next.get(i).text().split(",", -1);
            for (int j = 0; j < items.length; j++) {
                if (UserText.hasKey(items[j], key)) {
                    items[j] = to;
                    next.set(i, new Words.Word(String.join(",", items), false));
                }
            }
        }
        return new OrderLine(next);
    }

    private OrderLine playedFor(String them, World world) {
        for (Creature creature : world.creatures()) {
            if (creature.name().length() == THEM.length() && creature.name().equalsIgnoreCase(THEM)) {
                return this;
            }
        }
        return replacing(THEM, them);
    }

    @Override
    public Command read(World world, String them) {
        return Language.read(playedFor(them, world).words, world, NO_FILES);
    }

    @Override
    public String say(World world, String them) {
        return playedFor(them, world).line();
    }

    @Override
    public boolean isPersonal() {
        return !replacing(THEM, "").words.equals(words);
    }

    @Override
    public String uses() {
        return uses;
    }

    @Override
    public List<String> groupsOfUsers(Supplier<World> world, Sheet them) {
        if (UserText.key(words.get(1).text()).equals(THEM)) {
            return List.of(them.group());
        }
        try {
            String who = playedFor(them.name(), world.get()).words.get(1).text();
            return Who.read(who, world.get()).sheets().stream()
                    .map(Sheet::group)
                    .distinct()
                    .toList();
        } catch (Refusal gone) {
            return List.of();
        }
    }

    @Override
    public String touchesOnly() {
        boolean plain = words.stream()
                .map(word -> UserText.key(word.text()))
                .allMatch(word -> !word.startsWith("--") || PLAIN_OPTIONS.contains(word));
        return plain && words.size() > 1 && SELF_CONTAINED.contains(verb())
                ? UserText.key(words.get(1).text())
                : "";
    }

    @Override
    public boolean movesOnlyThem() {
        return moves() && words.size() > 1 && UserText.hasKey(words.get(1).text(), THEM);
    }

    @Override
    public boolean moves() {
        return verb().equals("move");
    }

    /**
     * Refuses a command that could be played for none of these characters. Returns the names of any groups that it
     * would create.
     */
    List<String> check(Trigger test, Who who, World world) {
        String why = BARRED.get(verb());
        if (why != null) {
            throw new Refusal(verb() + " " + why + ", so an order cannot give it.", "Name another command after then.");
        }
        // An empty group's order is checked against a stand-in, since it covers whoever joins later.
        Sheet standIn = Sheet.of("Someone in it", Games.usual(world.rules()), Map.of(Stat.HP, 1));
        World tried = who.sheets().isEmpty()
                ? world.withCreatures(Stream.concat(world.creatures().stream(), Stream.of(Creature.fresh(standIn)))
                        .toList())
                : world;
        Refusal first = null;
        for (Sheet sheet : who.sheets().isEmpty() ? List.of(standIn) : who.sheets()) {
            try {
                return newGroups(read(tried, test instanceof Trigger.OfStore ? sheet.group() : sheet.name()), tried);
            } catch (Refusal refusal) {
                first = first == null ? refusal : first;
            }
        }
        throw Objects.requireNonNull(first);
    }

    private static List<String> newGroups(Command command, World world) {
        try {
            List<Group> groups = command.rehearse(world).journey().groups();
            return groups.stream()
                    .skip(world.journey().groups().size())
                    .map(Group::name)
                    .toList();
        } catch (Refusal onlyAsThingsStand) {
            return List.of();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OrderLine that && line().equals(that.line());
    }

    @Override
    public int hashCode() {
        return line().hashCode();
    }
}
