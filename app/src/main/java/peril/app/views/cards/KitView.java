package peril.app.views.cards;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.TravelRules;
import peril.hazard.Climate;
import peril.hazard.EncounterTable;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.terrain.Ground;
import peril.text.English;
import peril.text.UserText;
import peril.units.Durations;
import peril.units.Hours;
import peril.units.Measure;
import peril.units.Miles;

/** A thing in a pack that is no hazard, in a line: gear, a trait, a light, an item, a climate, a terrain, a table or a condition. */
public record KitView(String id, String kind, String text) {
    /** Those whose id holds this word, or whose kind it is. */
    public static List<KitView> find(Catalog catalog, String typed) {
        Rulebook rulebook = catalog.rulebook();
        String word = Rulebook.id(typed);
        return Stream.of(
                        marked(catalog, KitView::gear),
                        marked(catalog, each -> each.lights().stream().map(KitView::of)),
                        marked(catalog, each -> each.items().stream().map(KitView::of)),
                        rulebook.climates().values().stream().map(climate -> of(climate, catalog)),
                        catalog.terrains().stream()
                                .flatMap(terrain -> catalog.games().stream()
                                        .map(game -> new KitView(
                                                terrain.id(), "terrain", say(terrain.in(game.id()), game.travel())))
                                        .distinct()),
                        marked(catalog, each -> each.encounters().stream().map(KitView::of)),
                        marked(
                                catalog,
                                each -> each.conditions().stream()
                                        .map(condition -> new KitView(condition.id(), "condition", condition.text()))))
                .flatMap(things -> things)
                .filter(thing -> thing.id.contains(word) || word.equals(thing.kind) || word.equals(thing.kind + "s"))
                .toList();
    }

    /** In a list for several games, whatever only some of them have says which. */
    private static Stream<KitView> marked(Catalog catalog, Function<Catalog, Stream<KitView>> sort) {
        if (catalog.games().size() == 1) {
            return sort.apply(catalog);
        }
        Map<KitView, List<String>> owners = new LinkedHashMap<>();
        for (GameSystem game : catalog.games()) {
            sort.apply(new Catalog(catalog.rulebook(), List.of(game)))
                    .forEach(thing -> owners.computeIfAbsent(thing, first -> new ArrayList<>())
                            .add(game.title()));
        }
        return owners.entrySet().stream()
                .map(each -> each.getValue().size() == catalog.games().size()
                        ? each.getKey()
                        : each.getKey().markedAs(String.join(", ", each.getValue())));
    }

    private KitView markedAs(String games) {
        return new KitView(id, kind, (text + " (" + games + ")").strip());
    }

    private static Stream<KitView> gear(Catalog catalog) {
        return catalog.gear().stream()
                .map(any -> any.in(catalog.games().get(0)))
                .map(gear -> new KitView(gear.id(), gear.trait() ? "trait" : "gear", gear.text()));
    }

    private static KitView of(Climate climate, Catalog catalog) {
        String said = catalog.games().stream()
                .map(game -> say(climate, new Catalog(catalog.rulebook(), List.of(game)), game))
                .distinct()
                .collect(Collectors.joining(" "));
        return new KitView(climate.id(), "climate", climate + ". " + said);
    }

    private static String say(Climate climate, Catalog own, GameSystem game) {
        boolean described = own.describes(climate);
        if (described && !climate.text().isEmpty()) {
            return climate.text();
        }
        return ("In " + game.title() + ", a usual day brings " + bringing(own, game, climate.day())
                        + ", and a usual night " + bringing(own, game, climate.night()) + ". "
                        + (described ? "" : own.weekIn(climate)))
                .strip();
    }

    /** The hazards that the weather brings on at this temperature, by that game's own rows. */
    private static String bringing(Catalog catalog, GameSystem game, double degrees) {
        List<String> hazards = catalog.rulebook().broughtOn(game, role -> role.weather() != null).stream()
                .filter(hazard -> !hazard.atTemperature(degrees).mechanism().isHarmless())
                .map(Hazard::id)
                .toList();
        return hazards.isEmpty() ? "no harm" : English.list(hazards, "and");
    }

    private static KitView of(Light light) {
        return new KitView(
                light.id(),
                "light",
                Measure.DISTANCE.say(light.radius()) + " for " + Durations.say(light.burns())
                        + (light.relights() ? ". " : "; cannot be put out. ") + light.text());
    }

    public static KitView of(Item item) {
        Item.Rules rules = item.rules().get();
        Item.Addiction habit = rules.addiction();
        return new KitView(
                item.id(),
                "item",
                Stream.of(
                                item.text(),
                                English.capital(effects(rules)) + ".",
                                rules.serves() == 1 ? "" : "One serves " + rules.serves() + ".",
                                again(rules),
                                habit == null
                                        ? ""
                                        : "Risks " + habit.hazard().id()
                                                + (habit.dcRises() == 0
                                                        ? "."
                                                        : ", DC " + English.signed(habit.dcRises())
                                                                + " for each dose in the last week."),
                                item.source().isEmpty() ? "" : "Source: " + item.source() + ".")
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining(" ")));
    }

    private static String effects(Item.Rules rules) {
        Item.SkillCheck check = rules.check();
        return Stream.of(
                        check != null && rules.effect().isNothing()
                                ? ""
                                : rules.effect().toString(),
                        check == null ? "" : check.toString(),
                        rules.then().isNothing() ? "" : "after " + rules.after() + ", " + rules.then())
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String again(Item.Rules rules) {
        if (rules.again() == 0) {
            return "";
        }
        return "It helps one patient again only after "
                + (rules.again() == Item.NEXT_SAVE ? "their next save" : Durations.say(rules.again())) + ".";
    }

    private static String say(Ground ground, TravelRules rules) {
        return ((rules.hasPaces()
                                ? English.capital(UserText.word(ground.fastest())) + " pace at most, off road"
                                : "Speed x " + Miles.sayFigure(ground.figure()) + ", or x "
                                        + Miles.sayFigure(rules.roadFigure(ground)) + " by road")
                        + ". Lost DC " + ground.lostDc() + ", forage DC " + rules.forageDc(ground.forageDc()) + ". "
                        + ground.text())
                .strip();
    }

    private static KitView of(EncounterTable table) {
        String entries = table.entries().get().stream()
                .map(entry -> entry.text() + " (weight " + entry.weight()
                        + (entry.when().equals(Hours.ALL_DAY) ? "" : ", " + entry.when())
                        + (entry.effect().isNothing() ? "" : ", " + entry.effect() + (entry.all() ? " for all" : ""))
                        + ")")
                .collect(Collectors.joining("; "));
        return new KitView(
                table.id(), "encounters", (table.text() + " " + table.terms() + ": " + entries + ".").strip());
    }

    public List<String> cells() {
        return List.of(id, kind, text);
    }
}
