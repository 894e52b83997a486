package peril.app.web.forms;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.line.Completion;
import peril.app.views.HazardView;
import peril.app.web.layout.ShownGroup;
import peril.creature.Condition;
import peril.creature.stats.Stat;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.verbs.effects.CheckVerb;
import peril.text.UserText;
import peril.units.Measure;
import peril.world.World;

/** What a field offers, so that it can be clicked and need not be typed: its completions, or else likely values. */
public final class Suggestions {
    public static final List<String> DURATIONS =
            List.of("1r", "1min", "10min", "30min", "1h", "2h", "4h", "6h", "8h", "12h", "1d", "3d", "1w");
    public static final List<String> DICE =
            List.of("1d4", "1d6", "1d8", "1d10", "2d6", "3d6", "1", "2", "3", "5", "10");

    private static final Map<String, List<String>> BY_NAME = Map.of(
            "daily", List.of("20:00-06:00", "10:00-16:00"),
            "time", List.of("06:00", "12:00", "18:00", "22:00"),
            "chance", List.of("25%", "50%", "75%"),
            "stage", List.of("incubating", "sick"));

    private static final List<String> COLD = List.of("0F", "30F", "20F", "10F", "-10F", "-20F", "-40F");
    private static final List<String> HOT = List.of("105F", "95F", "100F", "110F", "120F", "140F");
    private static final Set<String> EFFECTS = Set.of("pass", "fail", "critical-pass", "critical-fail");
    private static final int WARM = 70;

    private Suggestions() {}

    /** What those picked already have comes first; with nobody picked, what the group has. */
    static List<String> forArgument(Argument argument, List<String> picked, ShownGroup group) {
        String blank = argument.name();
        World world = group.world();
        List<Creature> people = picked.isEmpty()
                ? group.members()
                : picked.stream().flatMap(name -> world.find(name).stream()).toList();
        Set<String> who = people.stream().map(Creature::name).collect(Collectors.toSet());
        Set<String> theirs = new HashSet<>();
        people.forEach(one -> HazardView.of(one, world.scene()).forEach(hazard -> theirs.add(hazard.id())));
        world.lights().lamps().stream()
                .filter(lamp -> lamp.burning() && who.contains(lamp.bearer()))
                .forEach(lamp -> theirs.add(lamp.light().id()));
        world.journey().stores().stocks().stream()
                .filter(stock -> !blank.equals("LIGHT")
                        && (stock.isCommon() ? stock.group().equals(group.name()) : who.contains(stock.bearer())))
                .forEach(stock -> theirs.add(stock.thing()));
        return switch (blank) {
            case "DURATION" ->
                Stream.concat(DURATIONS.stream(), Stream.of("next", "to dawn", "to 20:00"))
                        .toList();
            case "DICE" -> DICE;
            case "CONDITION" ->
                Stream.concat(
                                argument.offers().apply(world).distinct(),
                                Stream.of("1d6 persistent bleed", "1d6 persistent fire")
                                        .filter(each -> world.games().stream()
                                                .anyMatch(game -> game.harm().hasPersistentDamage())))
                        .toList();
            default ->
                argument.offers()
                        .apply(world)
                        .distinct()
                        .sorted(Comparator.comparing(word -> !theirs.contains(word)))
                        .toList();
        };
    }

    /** The skills that the table's first game calls by another word than their id, as it does. */
    static Map<String, String> skillNames(Catalog catalog) {
        return catalog.games().get(0).stats().stream()
                .filter(stat -> stat.kind() == Stat.Category.SKILL)
                .filter(stat -> !stat.label().replace(' ', '-').equalsIgnoreCase(stat.id()))
                .collect(Collectors.toMap(Stat::id, stat -> UserText.key(stat.label())));
    }

    /** Where some game's card has temperatures for this hazard, they say whether it is a hot or a cold one. None is offered at which it does no harm. */
    public static List<String> forOption(Option option, Hazard hazard, World world) {
        if (option.type() != Option.Type.TEMPERATURE) {
            return forOption(option, world);
        }
        boolean hot = hazard.rows().stream()
                .flatMap(row -> row.card().examples().stream())
                .map(example -> example.get(option.name()))
                .filter(Objects::nonNull)
                .anyMatch(degrees -> Measure.TEMPERATURE.parse(degrees).doubleValue() > WARM);
        return (hot ? HOT : COLD)
                .stream().filter(degrees -> mayHarm(hazard, option, degrees)).toList();
    }

    /** At a table of several games, the option may be that of another game's row. */
    private static boolean mayHarm(Hazard hazard, Option option, String value) {
        Map<String, String> typed = new HashMap<>(hazard.card().firstExample());
        typed.put(option.name(), value);
        return !hazard.options().contains(option)
                || !hazard.with(typed).mechanism().isHarmless();
    }

    private static List<String> effects(Catalog catalog) {
        return Stream.concat(
                        catalog.games().stream()
                                .flatMap(game -> game.sampleEffects().stream())
                                .distinct(),
                        catalog.conditions().stream()
                                .filter(condition -> condition.value() > 0)
                                .limit(2)
                                .map(Condition::toString))
                .toList();
    }

    public static List<String> forOption(Option option, World world) {
        if (EFFECTS.contains(option.name())) {
            return Stream.concat(
                            Stream.of("half")
                                    .filter(half -> option.name().equals("pass")
                                            && !CheckVerb.CHECK
                                                    .usage()
                                                    .options()
                                                    .contains(option)),
                            effects(Catalog.of(world)).stream())
                    .toList();
        }
        return switch (option.type()) {
            case DURATION -> DURATIONS;
            case DICE -> DICE;
            case DISTANCE -> List.of("10ft", "5ft", "20ft", "30ft", "40ft", "60ft", "100ft");
            case TEMPERATURE -> COLD;
            case TEXT -> BY_NAME.getOrDefault(option.name(), withoutCrowds(Completion.values(option, world), world));
            case CHOICE, FLAG, NUMBER -> option.choices();
        };
    }

    /** Of a crowd, only the first few are offered by name. */
    private static List<String> withoutCrowds(Stream<String> words, World world) {
        Set<String> unlisted = world.journey().groups().stream()
                .flatMap(group -> world.members(group.name()).stream().skip(Group.LARGEST_PARTY))
                .map(Creature::name)
                .collect(Collectors.toSet());
        return words.filter(word -> !unlisted.contains(word)).toList();
    }
}
