package peril.app.web.journey;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.People;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.syntax.Words;
import peril.text.Fault;

/** The items that a group can use, and on whom. */
public record UseForm(ShownGroup group, List<Offer> offers, List<String> patients) {
    /** {@code left} is empty if the group does not count it. */
    public record Offer(Item item, String left, boolean isGone) {
        /** The command that uses it on someone. */
        public String on(String who) {
            return "use " + Words.quote(who) + " " + Words.quote(item.id());
        }
    }

    /** The one item that was pressed; or else those that are carried, and then the rest of the game's. */
    static UseForm of(ShownGroup group, FormData query) {
        List<Offer> carried = carried(group);
        Stream<Offer> free = Catalog.of(group.world()).items().stream()
                .filter(item ->
                        carried.stream().noneMatch(offer -> offer.item().id().equals(item.id())))
                .filter(item -> group.members().stream()
                        .anyMatch(member -> obstacle(item, member).isEmpty()))
                .map(item -> new Offer(item, "", false));
        List<String> picked = People.picked(query);
        return new UseForm(
                group,
                Stream.concat(carried.stream(), free)
                        .filter(offer -> !query.has("ITEM") || offer.item().id().equals(query.get("ITEM")))
                        .toList(),
                !picked.isEmpty() || group.isCrowd()
                        ? picked
                        : group.living().stream().map(Creature::name).toList());
    }

    /** Why this patient cannot take the item; empty if they can. */
    String obstacle(Offer offer, String patient) {
        return group.world()
                .find(patient)
                .flatMap(who -> obstacle(offer.item(), who))
                .map(fault -> fault.cause().toString())
                .orElse("");
    }

    private static Optional<Fault> obstacle(Item item, Creature who) {
        return who.sheet().lacks(item.name(), item.rules().get().needs());
    }

    public static List<Offer> carried(ShownGroup group) {
        Rulebook rulebook = group.world().rulebook();
        return group.world().supplies(group.group()).stream()
                .filter(supply -> rulebook.items().containsKey(supply.thing()))
                .map(supply ->
                        new Offer(rulebook.item(supply.thing()), supply.say(), !supply.plenty() && supply.count() == 0))
                .toList();
    }
}
