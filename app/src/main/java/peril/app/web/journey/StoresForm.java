package peril.app.web.journey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.verbs.line.Amounts;
import peril.text.Refusal;
import peril.world.World;

/** The fields that add to the stores, or take from them. They open on the thing {@code pressed}, if any. */
record StoresForm(StoresView stores, String pressed) {
    private static final String THING = "THING";
    private static final String COUNT = "--count";
    private static final String BEARER = "bearer";

    /** No name has a comma in it. */
    private static final String COMMON = ",";

    List<Input> inputs() {
        ShownGroup group = stores.group();
        World world = group.world();
        List<String> things = Stream.of(
                        Stores.PROVISIONS.stream(),
                        Catalog.of(world).items().stream().map(Item::id),
                        world.rulebook().lights().keySet().stream(),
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
                Input.text(COUNT, "How many", List.of("1", "2", "3", "5", "10", "20", "50"))
                        .with("1")
                        .hinting("Food and water are in days for one person."),
                Input.select(BEARER, "Kept by", bearers).titled(Map.of(COMMON, "Common store")));
    }

    /** What the common store lacks is taken from those who carry it. */
    static List<String> lines(StoresView stores, FormData form) {
        if (!form.has(COUNT)) {
            throw VerbForm.needed(COUNT, "This");
        }
        String thing = VerbForm.value(form, THING);
        String count = VerbForm.value(form, COUNT);
        boolean common = form.get(BEARER).equals(COMMON);
        Optional<Supply> supply = stores.all().stream()
                .filter(each -> each.thing().equals(thing) && each.count() > 0)
                .findFirst();
        if (form.has("take") && common && supply.isPresent()) {
            double amount = Refusal.about(COUNT, () -> Amounts.days(count, Option.of("count", Option.Type.TEXT, "")));
            if (amount > 0) {
                return stores.fewer(supply.get(), amount);
            }
        }
        return List.of(stores.line(
                form.has("take") ? "take" : "give",
                common ? Stores.COMMON : VerbForm.value(form, BEARER),
                thing,
                count));
    }
}
