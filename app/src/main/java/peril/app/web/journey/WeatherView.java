package peril.app.web.journey;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.layout.ShownGroup;
import peril.dice.Dice;
import peril.hazard.Climate;
import peril.journey.Shelter;
import peril.journey.Sheltered;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Hours;
import peril.units.Measure;

/** A group's weather, and its shelter from it. */
record WeatherView(ShownGroup group) {
    private static final List<String> DEGREES =
            List.of("105F", "90F", "70F", "50F", "30F", "20F", "0F", "-10F", "-30F");

    static String degrees(double fahrenheit) {
        return Measure.TEMPERATURE.say(fahrenheit);
    }

    boolean isNight() {
        long time = group.world().now() % Durations.DAY;
        return time < Clock.DAWN || time >= Climate.DUSK;
    }

    private Stream<Optional<Shelter>> shelters() {
        return group.living().stream()
                .map(member -> Sheltered.on(member.agenda()).stream().findFirst());
    }

    boolean hasShelter() {
        return shelters().anyMatch(Optional::isPresent);
    }

    /** Whether someone has no shelter at all, as a newcomer has not. */
    boolean isAnyoneOut() {
        return shelters().anyMatch(Optional::isEmpty);
    }

    /** The shelter that all of them have, if they have the same. */
    Optional<Shelter> camp() {
        List<Optional<Shelter>> kinds = shelters().distinct().limit(2).toList();
        return kinds.size() == 1 ? kinds.get(0) : Optional.empty();
    }

    /** A camp that some of them make and break each day by themselves. One press must not take its place. */
    Optional<Shelter> routine() {
        return shelters()
                .flatMap(Optional::stream)
                .filter(shelter -> !shelter.hours().equals(Hours.ALL_DAY))
                .findFirst();
    }

    boolean isInCamp() {
        return hasShelter()
                && shelters()
                        .allMatch(own -> own.filter(shelter ->
                                        shelter.hours().contains(group.world().now()))
                                .isPresent());
    }

    Collection<Climate> climates() {
        return group.world().rulebook().climates().values();
    }

    boolean isIn(Climate climate) {
        Climate present = group.group().climate();
        return present != null && present.id().equals(climate.id());
    }

    List<Input> temperatures() {
        Climate present = group.group().climate();
        Dice varies = present == null ? null : present.varies();
        return List.of(
                Input.text("--day", "By day", DEGREES).with(present == null ? "" : degrees(present.day())),
                Input.text("--night", "By night", DEGREES).with(present == null ? "" : degrees(present.night())),
                Input.text("--varies", "Varies by", List.of("2d10-11", "2d20-21"))
                        .with(varies == null ? "" : varies.toString())
                        .otherwise("nothing")
                        .hinting("Dice, rolled each dawn."));
    }
}
