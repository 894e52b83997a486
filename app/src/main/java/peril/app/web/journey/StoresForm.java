package peril.app.web.journey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.dice.Span;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Light;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.verbs.line.Amounts;
import peril.text.Refusal;
import peril.world.World;

/** The fields that add to the stores, or take from them. They open on the thing {@code pressed}, if any. */
record StoresForm(StoresView stores, String pressed) {
    private static final String THING = "THING";
    private static final String COUNT = "--count";
    private static final String OWN = "--custom";
    private static final String REFILLS = "--refills";
    private static final String BEARER = "bearer";

    /** The value that stands for the common store. It cannot be a name, since no name has a comma. */
    private static final String COMMON = ",";

    List<Input> inputs() {
        ShownGroup group = stores.group();
        World world = group.world();
        List<String> things = Stream.of(
                        Stores.PROVISIONS.stream(),
                        Catalog.of(world).items().stream().map(Item::id),
                        Catalog.of(world).lights().stream().map(Light::id),
                        stores.all().stream().map(Supply::thing))
                .flatMap(each -> each)
                .distinct()
                .toList();
        List<String> bearers = Stream.concat(
                        Stream.of(COMMON),
                        group.offered(group.members()).stream().map(Creature::name))
                .toList();
        return List.of(
                Input.select(THING, "What", things).with(pressed),
                Input.text(OWN, "Or a thing of your own", List.of()).hinting("Such as arrows, or hero points."),
                Input.text(COUNT, "How many", List.of("1", "2", "3", "5", "10", "20", "50"))
                        .with("1")
                        .hinting("A number or dice. Food and water are in days for one person."),
                Input.select(BEARER, "Kept by", bearers).titled(Map.of(COMMON, "Common store")),
                Input.of(
                        Option.flag("refills", "For castings of a spell. Say who keeps them.")
                                .labelled("Comes back with a rest"),
                        List.of()));
    }

    /** The field that fills in this argument of {@code give} or {@code take}. */
    static String field(String argument, FormData form) {
        return argument.equals(THING) && form.has(OWN) ? OWN : argument;
    }

    /** What the common store lacks is taken from those who carry it. */
    static List<String> lines(StoresView stores, FormData form) {
        if (!form.has(COUNT)) {
            throw VerbForm.needed(COUNT, "This");
        }
        String thing = VerbForm.value(form, form.has(OWN) ? OWN : THING);
        String count = VerbForm.value(form, COUNT);
        boolean common = form.get(BEARER).equals(COMMON);
        Optional<Supply> supply = stores.all().stream()
                .filter(each -> each.thing().equals(Rulebook.id(thing)) && each.count() > 0)
                .findFirst();
        boolean taking = form.has("take");
        if (taking && form.has(REFILLS)) {
            throw new Refusal("Only what is added can come back with a rest.", "Clear that box.").about(REFILLS);
        }
        if (taking && common && supply.isPresent() && !Span.isRolled(count)) {
            double amount = Refusal.about(COUNT, () -> Amounts.days(count, Option.of("count", Option.Type.TEXT, "")));
            if (amount > 0) {
                return stores.fewer(supply.get(), amount);
            }
        }
        return List.of(stores.line(
                        taking ? "take" : "give", common ? Stores.COMMON : VerbForm.value(form, BEARER), thing, count)
                + (form.has(OWN) && !taking ? " " + OWN : "")
                + (form.has(REFILLS) ? " " + REFILLS : ""));
    }
}
