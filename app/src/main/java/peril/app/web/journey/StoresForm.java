package peril.app.web.journey;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Item;
import peril.pack.Catalog;
import peril.world.World;

/** The fields that add to the stores, or take from them. They open on the thing {@code pressed}, if any, and its carrier. */
record StoresForm(StoresView stores, String pressed) {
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
        Optional<String> carrier = stores.all().stream()
                .filter(supply -> supply.thing().equals(pressed))
                .findFirst()
                .flatMap(stores::carrier);
        List<String> bearers = Stream.concat(
                        group.offered(group.members()).stream().map(Creature::name), carrier.stream())
                .distinct()
                .toList();
        return List.of(
                Input.select("THING", "What", things).with(pressed),
                Input.text("--count", "How many", List.of("1", "2", "3", "5", "10", "20", "50"))
                        .with("1")
                        .hinting("Food and water are in days for one person."),
                Input.select("who", "Carried by", bearers).with(carrier.orElse("")));
    }
}
