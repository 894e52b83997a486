package peril.app.campaign.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.EncounterTable;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.pack.HouseRuleList;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.effects.BonusVerb;
import peril.script.verbs.stores.HandVerb;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/**
 * The ways to finish the last word of a line.
 *
 * @param start where in the line that word begins
 * @param candidates what may stand there, quoted if need be
 */
public record Completion(int start, List<String> candidates) {
    private static final List<String> DURATIONS = List.of("1r", "1min", "10min", "1h", "8h", "1d");

    /** Where the last word begins, or the last of several names joined by commas. */
    public static int startOfLast(String line) {
        return afterLast(line, i -> line.charAt(i) == ' ' || line.charAt(i) == ',');
    }

    private static int afterLast(String line, IntPredicate parts) {
        int start = 0;
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            quoted ^= line.charAt(i) == '"';
            start = !quoted && parts.test(i) ? i + 1 : start;
        }
        return start;
    }

    public static Completion of(String line, World world) {
        int word = afterLast(line, i -> line.charAt(i) == ' ' && line.charAt(Math.max(0, i - 1)) != ',');
        int item = startOfLast(line);
        String begun = UserText.key(line.substring(item).replace("\"", ""));
        try {
            List<String> before = Words.split(Words.literal(line.substring(0, word))).stream()
                    .map(Words.Word::text)
                    .toList();
            return new Completion(
                    item,
                    after(before, begun.startsWith("--"), world)
                            .filter(each -> UserText.key(each).startsWith(begun))
                            .distinct()
                            .map(Words::quote)
                            .toList());
        } catch (Refusal unreadable) {
            return new Completion(item, List.of());
        }
    }

    private static Stream<String> after(List<String> words, boolean dashed, World world) {
        if (words.isEmpty() || words.equals(List.of("help"))) {
            return Usages.ALL.stream().map(Usage::name);
        }
        Usage usage = Usages.named(words.get(0));
        if (usage.name().equals("amend") && words.size() > 1) {
            return after(words.subList(2, words.size()), dashed, world);
        }
        if (words.equals(List.of("advance", "to")) && !dashed) {
            return Stream.of("arrival", "dawn", "day");
        }
        if (usage.name().equals("when") && words.contains("then")) {
            List<String> command = words.subList(words.indexOf("then") + 1, words.size());
            return Stream.concat(
                    command.size() == 1 ? Stream.of("them") : Stream.empty(), after(command, dashed, world));
        }
        if (usage.name().equals("when") && words.size() > 2 && !dashed) {
            return words.get(words.size() - 1).equals("has")
                    ? Stream.concat(Stream.of("poison", "disease"), offered(world))
                    : Stream.of("then", "under", "over");
        }
        List<Option> options = new ArrayList<>(GameOptions.of(usage, games(words, world)));
        if (usage.name().equals("expose") && words.size() > 2) {
            options.addAll(0, world.rulebook().hazard(words.get(2)).options(world.games()));
        }
        String last = UserText.key(words.get(words.size() - 1));
        Optional<Option> open = options.stream()
                .filter(option -> option.type() != Option.Type.FLAG && last.equals("--" + option.name()))
                .findFirst();
        if (open.isPresent()) {
            return values(open.get(), world);
        }
        if (usage.name().equals("rule") && words.size() == 2 && !dashed) {
            return HouseRuleList.named(last).choices().stream();
        }
        if (usage.name().equals("damage")
                && words.size() == 3
                && !dashed
                && !Catalog.of(world).damageTypes().isEmpty()) {
            return Catalog.of(world).damageTypes().stream();
        }
        return !dashed && words.size() <= usage.arguments().size()
                ? values(usage.arguments().get(words.size() - 1), world)
                : options.stream().map(option -> "--" + option.name()).filter(name -> !words.contains(name));
    }

    /** The game that the line names, or else the table's. */
    private static List<GameSystem> games(List<String> words, World world) {
        int named = words.indexOf("--system") + 1;
        return Catalog.of(world)
                .choosing(named > 0 && named < words.size() ? words.get(named) : "")
                .games();
    }

    private static Stream<String> names(World world) {
        return world.creatures().stream().map(Creature::name);
    }

    private static Stream<String> groups(World world) {
        return world.journey().groups().stream().map(Group::name);
    }

    /** What may follow an option. */
    public static Stream<String> values(Option option, World world) {
        return switch (option.name()) {
            case "as", "who", "by", "add" -> names(world);
            case "after" -> option.type() == Option.Type.DURATION ? DURATIONS.stream() : names(world);
            case "group" -> groups(world);
            case "to" ->
                HandVerb.HAND.usage().options().contains(option)
                        ? Stream.concat(names(world), groups(world))
                        : option.choices().stream();
            case "from" -> BonusVerb.BONUS.usage().options().contains(option) ? names(world) : Stream.empty();
            case "guide", "forage" -> names(world);
            case "weather" -> world.rulebook().climates().keySet().stream();
            case "encounters" -> Catalog.of(world).encounters().stream().map(EncounterTable::id);
            case "gear", "trait" ->
                Catalog.of(world).gear().stream()
                        .filter(thing -> thing.trait() == option.name().equals("trait"))
                        .map(Gear::id);
            case "resist", "weak", "immune" -> Catalog.of(world).damageTypes().stream();
            default -> (option.type() == Option.Type.DURATION ? DURATIONS : option.choices()).stream();
        };
    }

    private static Stream<String> values(Argument argument, World world) {
        Stream<String> offered = argument.offers().apply(world);
        return argument.type() == Argument.Type.DURATION ? Stream.concat(DURATIONS.stream(), offered) : offered;
    }

    private static Stream<String> offered(World world) {
        return Catalog.of(world).hazards().stream().map(Hazard::id);
    }
}
