package peril.save;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.dice.Dice;
import peril.group.Census;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.Seat;
import peril.group.Stores;
import peril.group.Turns;
import peril.hazard.Climate;
import peril.hazard.Rulebook;
import peril.script.verbs.OrderLine;
import peril.script.verbs.triggers.Triggers;
import peril.text.English;
import peril.text.UserText;
import peril.world.Journey;
import peril.world.Order;

/** The stored form of groups, stores, orders and turns. Users' saved files depend on these keys. */
final class JourneyFormat {
    private JourneyFormat() {}

    static JsonObject write(Journey journey) {
        Turns turns = journey.turns();
        Journey.Cursor cursor = journey.cursor();
        return new JsonObject()
                .putAll(
                        "groups",
                        journey.equals(Journey.NONE) ? List.of() : journey.groups(),
                        JourneyFormat::writeGroup)
                .putAll(
                        "stocks",
                        journey.stores().stocks(),
                        stock -> new JsonObject()
                                .put("bearer", stock.bearer())
                                .put("group", stock.group())
                                .put("thing", stock.thing())
                                .put("count", English.decimal(stock.count()))
                                .put("perishing", stock.perishing() == 0 ? "" : English.decimal(stock.perishing()))
                                .put(
                                        "refills",
                                        stock.refills()
                                                ? English.decimal(
                                                        stock.refilled().count())
                                                : "")
                                .put("locked", !stock.isAtHand()))
                .put("lacking", writeLacks(journey.stores().lacking()))
                .put("halved", writeLacks(journey.stores().halved()))
                .putAll("orders", journey.orders(), JourneyFormat::writeOrder)
                .put("lastOrder", journey.lastOrder())
                .put("turns", turns == null ? null : writeTurns(turns))
                .put(
                        "cursor",
                        cursor == null
                                ? null
                                : new JsonObject().keep("group", cursor.group()).put("played", cursor.played()))
                .putAll(
                        "firstAid",
                        journey.firstAid(),
                        given -> new JsonObject()
                                .put("helper", given.helper())
                                .put("patient", given.patient())
                                .put("at", given.at()));
    }

    static Journey read(JsonObject tree, Rulebook rulebook) {
        List<Stores.Stock> stocks = tree.all(
                "stocks",
                stock -> new Stores.Stock(
                        stock.text("bearer"),
                        stock.text("group"),
                        stock.text("thing"),
                        stock.decimal("count"),
                        stock.has("perishing") ? stock.decimal("perishing") : 0,
                        stock.has("refills")
                                ? new Stores.Refill(stock.decimal("refills"), !stock.flag("locked"))
                                : null));

        return new Journey(
                tree.has("groups") ? tree.all("groups", group -> readGroup(group, rulebook)) : Journey.NONE.groups(),
                new Stores(stocks, readLacks(tree, "lacking"), readLacks(tree, "halved")),
                tree.all("orders", order -> readOrder(order, rulebook)),
                tree.whole("lastOrder"),
                tree.has("turns") ? readTurns(tree.tree("turns")) : null,
                tree.has("cursor") ? readCursor(tree.tree("cursor")) : null,
                tree.all(
                        "firstAid",
                        given ->
                                new Journey.AidGiven(given.text("helper"), given.text("patient"), given.number("at"))));
    }

    private static List<JsonObject> writeLacks(Set<Stores.Lack> lacks) {
        return lacks.stream()
                .sorted(Comparator.comparing(Stores.Lack::toString))
                .map(lack -> new JsonObject().put("who", lack.who()).put("thing", lack.thing()))
                .toList();
    }

    private static Set<Stores.Lack> readLacks(JsonObject tree, String key) {
        return Set.copyOf(tree.all(key, lack -> new Stores.Lack(lack.text("who"), lack.text("thing"))));
    }

    private static Journey.Cursor readCursor(JsonObject tree) {
        return new Journey.Cursor(
                tree.whole("group"), tree.has("played") ? tree.choice("played", GroupCourse.Slot.values()) : null);
    }

    private static List<String> sorted(Set<String> words) {
        return words.stream().sorted().toList();
    }

    private static JsonObject writeGroup(Group group) {
        return new JsonObject()
                .put("name", group.name())
                .put("counted", sorted(group.counted()))
                .put("plenty", sorted(group.plenty()))
                .put("agenda", GroupAgendaFormat.write(group.agenda()))
                .put("ways", WaysFormat.write(group.ways()))
                .put("away", sorted(group.away()))
                .put("stoppedFor", sorted(group.stoppedFor()))
                .putAll(
                        "censuses",
                        group.censuses(),
                        census -> new JsonObject()
                                .put("at", census.at())
                                .put("well", census.well())
                                .put("ill", census.ill())
                                .put("down", census.down())
                                .put("dead", census.dead()));
    }

    private static Group readGroup(JsonObject tree, Rulebook rulebook) {
        return new Group(
                tree.required("name"),
                tree.words("counted"),
                tree.words("plenty"),
                GroupAgendaFormat.read(tree.tree("agenda"), rulebook),
                WaysFormat.read(tree.tree("ways")),
                tree.words("stoppedFor"),
                tree.all(
                        "censuses",
                        census -> new Census(
                                census.number("at"),
                                census.whole("well"),
                                census.whole("ill"),
                                census.whole("down"),
                                census.whole("dead"))),
                tree.words("away"));
    }

    static @Nullable JsonObject writeClimate(@Nullable Climate climate) {
        return climate == null
                ? null
                : new JsonObject()
                        .put("day", Double.toString(climate.day()))
                        .put("night", Double.toString(climate.night()))
                        .put("varies", Objects.toString(climate.varies(), ""))
                        .put("id", climate.id());
    }

    static Climate readClimate(JsonObject tree) {
        Dice varies = tree.has("varies") ? Dice.parse(tree.text("varies")) : null;
        return new Climate(tree.decimal("day"), tree.decimal("night"), varies, tree.text("id"), "");
    }

    private static JsonObject writeOrder(Order order) {
        JsonObject met = new JsonObject();
        new TreeMap<>(order.met()).forEach(met::keep);
        return new JsonObject()
                .put("number", order.number())
                .put("ids", sorted(order.cover().ids()))
                .put("groups", order.cover().groups())
                .put("all", order.cover().all())
                .put("test", order.test().text())
                .put("line", order.line())
                .put("once", order.once())
                .put("met", met)
                .put("spent", sorted(order.spent()));
    }

    private static Order readOrder(JsonObject tree, Rulebook rulebook) {
        Map<String, Long> met = new HashMap<>();
        tree.tree("met").keys().forEach(key -> met.put(key, tree.tree("met").number(key)));
        return new Order(
                tree.whole("number"),
                new Order.Cover(tree.words("ids"), tree.list("groups", String.class), tree.flag("all")),
                Triggers.read(tree.required("test"), rulebook, Stores::isOwnThing),
                tree.required("line"),
                tree.flag("once"),
                new OrderLine(tree.text("line")),
                met,
                tree.words("spent"));
    }

    private static JsonObject writeTurns(Turns turns) {
        return new JsonObject()
                .putAll(
                        "seats",
                        turns.seats(),
                        seat -> new JsonObject()
                                .keep("number", seat.number())
                                .put("who", seat.who())
                                .put(
                                        "counted",
                                        seat.counted().stream()
                                                .sorted()
                                                .map(UserText::word)
                                                .toList()))
                .put("current", turns.current())
                .put("stage", turns.stage())
                .put("start", turns.start())
                .put("round", turns.round())
                .put("last", turns.last());
    }

    private static Turns readTurns(JsonObject tree) {
        return new Turns(
                tree.all("seats", JourneyFormat::readSeat),
                tree.whole("current"),
                tree.choice("stage", Turns.Stage.values()),
                tree.number("start"),
                tree.whole("round"),
                tree.flag("last"));
    }

    private static Seat readSeat(JsonObject tree) {
        return new Seat(
                tree.whole("number"),
                tree.text("who"),
                tree.words("counted").stream()
                        .map(word -> UserText.choice(word, "moment", Moment.values()))
                        .collect(Collectors.toSet()));
    }
}
