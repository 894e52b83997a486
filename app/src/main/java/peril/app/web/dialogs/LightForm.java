package peril.app.web.dialogs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.forms.Suggestions;
import peril.app.web.layout.ShownGroup;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Light;
import peril.hazard.Lights;
import peril.pack.Catalog;
import peril.text.English;
import peril.units.Durations;
import peril.units.Measure;

/**
 * Who lights what. It opens on a light that the group has, in the hand of someone who has it.
 *
 * @param everyGames whether the lights of other games were asked for
 */
record LightForm(ShownGroup group, List<String> picked, boolean everyGames) {
    /** The games whose light it is, unless that is this table's. */
    String mark(Light light) {
        return Catalog.of(group.world())
                .markOf(catalog -> catalog.lights().stream().map(Light::id), light.id());
    }

    /** Those of the people picked come first, then the group's, and last any that have run out. */
    List<Light> lights() {
        List<Light> own = Catalog.of(group.world()).lights();
        Stream<Light> borrowed = group.world().rulebook().lights().values().stream()
                .filter(light -> (everyGames || isAtHand(light))
                        && own.stream().noneMatch(each -> each.id().equals(light.id())));
        return Stream.concat(own.stream(), borrowed)
                .sorted(Comparator.comparing((Light light) -> holders(light).noneMatch(picked::contains))
                        .thenComparing(light -> !isAtHand(light))
                        .thenComparing(light -> group.group().counts(light.id())))
                .toList();
    }

    People people() {
        List<String> holder =
                lights().stream().limit(1).flatMap(this::holders).limit(1).toList();
        return People.of(group, picked.isEmpty() ? holder : picked, false);
    }

    /** "3 in stock", or the doused one that would be lit again; empty if it is not counted. */
    String stock(Light light) {
        Optional<String> doused = lamps(light)
                .filter(lamp -> !lamp.burning())
                .findFirst()
                .map(lamp -> lamp.bearer() + " has a doused one.");
        Supply supply = supply(light);
        String counted = supply.plenty()
                ? "Plenty."
                : !group.group().counts(light.id())
                        ? ""
                        : supply.count() == 0 ? "None in stock." : English.decimal(supply.count()) + " in stock.";
        return (doused.orElse("") + " " + counted).strip();
    }

    static String reach(Light light) {
        return Measure.DISTANCE.say(light.radius()) + " for " + Durations.say(light.burns());
    }

    Input timeLeft() {
        return Input.text("--left", "Time left to burn", Suggestions.DURATIONS)
                .hinting("Only to correct one that is lit already. It takes none from stock.");
    }

    /** The common store has no holder. */
    private boolean isAtHand(Light light) {
        Supply supply = supply(light);
        return supply.plenty() || supply.count() > 0 || holders(light).findAny().isPresent();
    }

    /** Who has one doused, then in stock, then burning. */
    private Stream<String> holders(Light light) {
        Stream<String> stocked = group.world().journey().stores().stocks().stream()
                .filter(stock ->
                        stock.group().equals(group.name()) && stock.thing().equals(light.id()) && stock.count() > 0)
                .filter(stock -> !stock.isCommon())
                .map(Stores.Stock::bearer);
        return Stream.of(
                        lamps(light).filter(lamp -> !lamp.burning()).map(Lights.Lamp::bearer),
                        stocked,
                        lamps(light)
                                .filter(lamp -> !group.group().counts(light.id()))
                                .map(Lights.Lamp::bearer))
                .flatMap(each -> each);
    }

    private Stream<Lights.Lamp> lamps(Light light) {
        return group.world().lights().lamps().stream()
                .filter(lamp ->
                        lamp.group().equals(group.name()) && lamp.light().id().equals(light.id()));
    }

    private Supply supply(Light light) {
        return Supply.of(group.world().scene(group.group()), light.id());
    }
}
