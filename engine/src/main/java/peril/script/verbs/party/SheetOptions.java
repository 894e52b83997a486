package peril.script.verbs.party;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Defenses;
import peril.creature.GameSystem;
import peril.creature.Gear;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.script.verbs.line.Amounts;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.stores.GearVerbs;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** The options of {@code add} and {@code set} that fill in a sheet. They follow from what the games declare. */
final class SheetOptions {
    private static final Option GEAR = Option.of("gear", Option.Type.TEXT, "Gear, with commas between.");
    private static final Option TRAIT = Option.of("trait", Option.Type.TEXT, "Traits or a race, with commas between.");
    private static final Option RESIST =
            Option.of("resist", Option.Type.TEXT, "Types of damage, like fire or poison:5.");
    private static final Option WEAK = Option.of("weak", Option.Type.TEXT, "Types of damage, written the same way.");
    private static final Option IMMUNE =
            Option.of("immune", Option.Type.TEXT, "Types of damage, disease, or conditions.");
    private static final Option EATS = Option.of("eats", Option.Type.TEXT, "Shares of food a day, if not 1.");
    private static final Option DRINKS = Option.of("drinks", Option.Type.TEXT, "Shares of water a day, if not 1.");

    static final List<Option> KIT = List.of(GEAR, TRAIT, RESIST, WEAK, IMMUNE, EATS, DRINKS);

    /** The numbers that were typed, by option. */
    private final Map<String, String> numbers = new LinkedHashMap<>();

    private final Map<Boolean, List<Gear>> kit = new LinkedHashMap<>();
    private final Optional<Map<String, Integer>> resist;
    private final Optional<Map<String, Integer>> weak;
    private final Optional<Set<String>> immune;
    private final Optional<Double> eats;
    private final Optional<Double> drinks;

    SheetOptions(CommandLine line) {
        // The sheet's game is not known yet. Where games differ on a range, that of the table's game is used.
        stats(Stream.concat(line.world().games().stream(), Games.all().stream()).toList())
                .filter(stat -> line.option(stat.id()).isPresent())
                .forEach(stat -> line.read(option(stat), typed -> checked(stat, typed))
                        .ifPresent(typed -> numbers.put(stat.id(), typed)));
        line.read(GEAR, typed -> things(typed, line.rulebook())).ifPresent(gear -> kit.put(false, gear));
        line.read(TRAIT, typed -> things(typed, line.rulebook())).ifPresent(traits -> kit.put(true, traits));
        resist = line.read(RESIST, Defenses::amounts);
        weak = line.read(WEAK, Defenses::amounts);
        immune = line.read(IMMUNE, typed -> immunities(typed, line.rulebook()));
        eats = line.read(EATS, typed -> Amounts.days(typed, EATS));
        drinks = line.read(DRINKS, typed -> Amounts.days(typed, DRINKS));
    }

    private static String checked(Stat stat, String typed) {
        try {
            int unused = stat.parse(typed);
        } catch (Refusal refusal) {
            boolean lowerInAnotherGame = typed.matches("-?\\d{1,7}")
                    && Integer.parseInt(typed) < stat.range().least()
                    && Games.all().stream()
                            .flatMap(game -> game.typedStats().stream())
                            .anyMatch(other -> other.id().equals(stat.id())
                                    && Integer.parseInt(typed) >= other.range().least());
            if (!lowerInAnotherGame) {
                throw refusal;
            }
        }
        return typed;
    }

    /** One for each id that any of these games takes. */
    static Stream<Stat> stats(List<GameSystem> games) {
        Map<String, Stat> byId = new LinkedHashMap<>();
        games.forEach(game -> game.typedStats().forEach(stat -> byId.putIfAbsent(stat.id(), stat)));
        return byId.values().stream();
    }

    static Option option(Stat stat) {
        if (!stat.dice().isEmpty()) {
            return Option.of(stat.id(), Option.Type.DICE, stat.label() + ", like d10.")
                    .labelled(stat.label());
        }
        return Option.number(
                stat.id(),
                stat.range(),
                English.capital(stat.label()) + (stat.isAdded() ? ": the total on the sheet." : "."));
    }

    private static boolean isNone(String typed) {
        return UserText.key(typed).equals("none");
    }

    private static List<Gear> things(String typed, Rulebook rulebook) {
        return isNone(typed) ? List.of() : GearVerbs.things(typed, rulebook);
    }

    private static Set<String> immunities(String typed, Rulebook rulebook) {
        List<String> known = Stream.of(
                        DamageTypes.ALL, rulebook.saves(), rulebook.conditions().keySet())
                .flatMap(Collection::stream)
                .distinct()
                .toList();
        Set<String> words = new TreeSet<>();
        for (String word : isNone(typed) ? new String[0] : typed.split(",", -1)) {
            if (!known.contains(Rulebook.id(word))) {
                throw Spelling.unknown("immunity", word, known);
            }
            words.add(Rulebook.id(word));
        }
        return words;
    }

    /** The game's own stat for an option: of that very id, or else one that answers to it. */
    private static Optional<Stat> stat(GameSystem game, String option) {
        return game.typedStats().stream()
                .filter(stat -> stat.id().equals(option))
                .findFirst()
                .or(() -> Optional.ofNullable(game.givenStat(option)));
    }

    /** The typed numbers that this game has a place for. */
    Map<Stat, Integer> numbers(GameSystem game) {
        Map<Stat, Integer> stats = new LinkedHashMap<>();
        numbers.forEach((option, typed) -> stat(game, option).ifPresent(stat -> {
            if (stat.kind() == Stat.Category.SCORE && typed.strip().startsWith("+")) {
                throw new Refusal(
                                Refusal.quote(typed) + " looks like a modifier, and " + stat.label() + " is a score.",
                                "Give the score with no sign, like 14.")
                        .about("--" + option);
            }
            if (stats.put(stat, stat.parse(typed)) != null) {
                throw new Refusal(
                        English.capital(stat.label()) + " is given twice.",
                        Mend.advice("Keep ", Message.option(stat.id()), "."));
            }
        }));
        return stats;
    }

    /** The options that were typed, and that this game has no place for. */
    List<String> foreign(GameSystem game) {
        Stream<String> lists = game.isCharacter() || !hasLists() ? Stream.empty() : Stream.of("gear");
        return Stream.concat(
                        numbers.keySet().stream()
                                .filter(option -> stat(game, option).isEmpty()),
                        lists)
                .toList();
    }

    boolean hasLists() {
        return !kit.isEmpty()
                || resist.isPresent()
                || weak.isPresent()
                || immune.isPresent()
                || eats.isPresent()
                || drinks.isPresent();
    }

    /** The sheet with the typed lists in place of its own: {@code --gear} replaces the gear, and {@code --trait} the traits. */
    Sheet withLists(Sheet sheet) {
        Stream<Gear> kept = sheet.gear().stream().filter(thing -> !kit.containsKey(thing.trait()));
        Defenses old = sheet.defenses();
        Defenses defenses =
                new Defenses(resist.orElse(old.resist()), weak.orElse(old.weak()), immune.orElse(old.immune()));
        sheet.game().harm().check(defenses);
        Routine.Appetite appetite = sheet.routine().appetite();
        return sheet.withGear(Stream.concat(kept, kit.values().stream().flatMap(List::stream))
                        .distinct()
                        .toList())
                .withDefenses(defenses)
                .withRoutine(sheet.routine()
                        .with(new Routine.Appetite(eats.orElse(appetite.eats()), drinks.orElse(appetite.drinks()))));
    }

    /** The lists that were typed, as they now stand. */
    Stream<String> sayLists(Sheet sheet) {
        List<String> gear = sheet.gear().stream().map(Gear::name).toList();
        List<String> defenses = sheet.defenses().phrases();
        Stream<String> appetite = Stream.concat(
                eats.map(shares -> "eats " + English.decimal(shares)).stream(),
                drinks.map(shares -> "drinks " + English.decimal(shares)).stream());
        return Stream.concat(
                Stream.concat(
                        kit.isEmpty() ? Stream.empty() : gear.isEmpty() ? Stream.of("no gear") : gear.stream(),
                        resist.isEmpty() && weak.isEmpty() && immune.isEmpty()
                                ? Stream.empty()
                                : defenses.isEmpty() ? Stream.of("no resistances") : defenses.stream()),
                appetite);
    }

    /** Why this option cannot be given for someone of this game. */
    static Fault lacking(String name, GameSystem game, String option) {
        String own = game.typedStats().stream().map(stat -> "--" + stat.id()).collect(Collectors.joining(", "));
        return Fault.of(
                        Message.of(
                                name + (game.isCharacter() ? " is a " + game.title() + " character" : " is an object")
                                        + ", and has no ",
                                Message.option(option),
                                "."),
                        Mend.syntax("Choose from: " + own + ".", "Leave it empty."))
                .about("--" + option);
    }
}
