package peril.app.web.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.layout.ShownGroup;
import peril.effect.Part;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Rulebook;
import peril.journey.Haul;
import peril.pack.Catalog;
import peril.play.FirstAider;
import peril.script.syntax.Words;
import peril.text.Fault;

/**
 * The items that a group can use, and on whom.
 *
 * @param offersMore whether this is the list of the table's own items, from which other games' are a press away
 */
public record UseForm(ShownGroup group, List<Offer> offers, List<String> picked, boolean offersMore) {
    /**
     * One item that may be used.
     *
     * @param left empty if the group does not count it
     * @param caster the one whose spell it is, who rolls its dice; empty unless they alone have any left
     */
    public record Offer(Item item, String left, boolean isGone, String caster) {
        /** The command that uses it on someone. */
        public String on(String who) {
            return "use " + Words.quote(who) + " " + Words.quote(item.id())
                    + (caster.isEmpty() || caster.equals(who) ? "" : " --by " + Words.quote(caster));
        }

        private Item.Rules rules() {
            return item.rules().get();
        }

        /** Whether a name alone would say too little. */
        public boolean needsForm() {
            return rules().modifier() || rules().serves() > 1;
        }

        /** Whether there is anything to say beyond a name. */
        boolean hasFields() {
            return needsForm() || rules().check() != null;
        }

        /** Whether it only adds to the stores, so that it matters who uses it and not on whom. */
        boolean isForTheStores() {
            List<Part> parts = rules().all().parts();
            return !parts.isEmpty() && parts.stream().allMatch(Haul.Rolled.class::isInstance);
        }

        /** The address of its own dialog, with these picked. */
        public String dialog(List<String> picked) {
            return Html.link("ask", "verb", "use", "ITEM", item.id())
                    + picked.stream()
                            .map(name -> Html.link("", "who", name).replace('?', '&'))
                            .collect(Collectors.joining());
        }
    }

    /** The one item that was pressed; or else those that are carried, and then the rest of the game's. */
    static UseForm of(ShownGroup group, FormData query) {
        List<Offer> carried = carried(group);
        boolean own = !query.has("system") && !query.has("ITEM");
        Stream<Offer> free = Catalog.of(group.world()).choosing(own ? "" : Catalog.ALL).items().stream()
                .filter(item ->
                        carried.stream().noneMatch(offer -> offer.item().id().equals(item.id())))
                .filter(item -> group.members().stream()
                        .anyMatch(member -> obstacle(item, member).isEmpty()))
                .map(item -> new Offer(item, "", false, ""));
        return new UseForm(
                group,
                Stream.concat(carried.stream(), free)
                        .filter(offer -> !query.has("ITEM") || offer.item().id().equals(query.get("ITEM")))
                        .toList(),
                People.picked(query),
                own);
    }

    /** The games whose item it is, unless that is this table's. */
    String mark(Offer offer) {
        return Catalog.of(group.world())
                .markOf(
                        catalog -> catalog.items().stream().map(Item::id),
                        offer.item().id());
    }

    /** Those who have a button each. A crowd has none until some are picked. */
    List<String> patients() {
        return !picked.isEmpty() || group.isCrowd()
                ? picked
                : group.living().stream().map(Creature::name).toList();
    }

    String title() {
        if (offers.size() != 1) {
            return "Use an item";
        }
        String name = offers.get(0).item().name();
        return offers.get(0).isForTheStores() ? "Who uses " + name + "?" : "Use " + name + " on whom?";
    }

    /** A spell that only fills the stores has one button, which is its caster's. */
    List<String> users(Offer offer) {
        return offer.isForTheStores() && !offer.caster().isEmpty() ? List.of(offer.caster()) : patients();
    }

    /** Whether the form is for a spell that would heal too little if its modifier were forgotten. */
    boolean needsModifier() {
        return offers.size() == 1 && offers.get(0).rules().modifier();
    }

    /** Whether it is a form to fill in, and not a button for each patient. */
    boolean isForm() {
        return patients().isEmpty() || (offers.size() == 1 && offers.get(0).hasFields());
    }

    /** What the form asks beside the patients. */
    List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        if (offers.size() != 1) {
            inputs.add(Input.select(
                    "ITEM",
                    "Item",
                    offers.stream().map(offer -> offer.item().id()).toList()));
        }
        List<Item.Rules> rules = offers.stream().map(Offer::rules).toList();
        boolean checked = rules.stream().anyMatch(each -> each.check() != null);
        if (offers.stream().anyMatch(Offer::hasFields)) {
            String caster = offers.size() == 1 ? offers.get(0).caster() : "";
            Stream<String> givers = group.offered(group.living()).stream()
                    .filter(member -> FirstAider.isAble(member, group.world().scene()))
                    .map(Creature::name);
            inputs.add(Input.select(
                            "--by",
                            "Given by",
                            Stream.concat(Stream.of(""), givers).toList())
                    .otherwise(checked ? "The most skilled" : "Whoever has it")
                    .with(caster));
        }
        if (rules.stream().anyMatch(each -> each.modifier() || (each.check() != null && each.heals()))) {
            boolean harder = rules.stream()
                    .anyMatch(each ->
                            each.check() != null && !each.check().harder().isEmpty());
            inputs.add(Input.number("--plus", checked ? "Added to the healing" : "The caster's modifier")
                    .otherwise(harder ? "by the DC" : ""));
        }
        if (checked) {
            Item.SkillCheck check = rules.get(0).check();
            inputs.add(Input.number("--dc", "DC")
                    .otherwise(rules.size() > 1 || check == null ? "" : Objects.toString(check.dc(), "")));
        }
        return inputs;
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
                .map(supply -> new Offer(
                        rulebook.item(supply.thing()),
                        supply.say(),
                        !supply.plenty() && supply.count() == 0,
                        caster(group, supply.thing())))
                .toList();
    }

    private static String caster(ShownGroup group, String thing) {
        List<Stores.Stock> stocks = group.world().journey().stores().stocks().stream()
                .filter(stock ->
                        stock.group().equals(group.name()) && stock.thing().equals(thing) && stock.count() > 0)
                .toList();
        return stocks.size() == 1 && stocks.get(0).refills() ? stocks.get(0).bearer() : "";
    }
}
