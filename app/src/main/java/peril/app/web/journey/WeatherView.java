package peril.app.web.journey;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.layout.ShownGroup;
import peril.dice.Dice;
import peril.hazard.Climate;
import peril.hazard.Entry;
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

    private Stream<List<Shelter>> ofEach() {
        return group.living().stream().map(member -> Sheltered.on(member.agenda()));
    }

    /** Every shelter that any of them has. */
    List<Shelter> shelters() {
        return ofEach().flatMap(List::stream).distinct().toList();
    }

    /** Those that are made and broken each day by themselves. */
    List<Shelter> dailies() {
        return shelters().stream().filter(Shelter::isDaily).toList();
    }

    boolean isForAll(Shelter shelter) {
        return ofEach().allMatch(own -> own.contains(shelter));
    }

    /** "Camps 20:00-06:00", or that they are in it now. */
    String say(Shelter daily) {
        return (!isForAll(daily) ? "Only some camp " : isIn(daily) ? "In camp " : "Camps ") + daily.hours();
    }

    boolean isIn(Shelter daily) {
        return isForAll(daily) && daily.hours().contains(group.world().now());
    }

    /** Whether all have a shelter that is no daily one, which one press makes and breaks. */
    boolean isInCamp() {
        return !group.living().isEmpty()
                && ofEach().allMatch(own -> own.stream().anyMatch(shelter -> !shelter.isDaily()));
    }

    /** Whether there is any weather, typed cold or heat, or shelter. */
    boolean offersCamp() {
        return group.group().today() != null
                || !shelters().isEmpty()
                || group.living().stream()
                        .flatMap(member -> member.agenda().entries().stream())
                        .map(Entry::running)
                        .anyMatch(running -> running != null
                                && running.exposure().hazard().role().weather() != null);
    }

    /** The command that ends the shelters which keep these hours. */
    String breaking(Hours hours) {
        return "shelter " + group.who() + " --stop"
                + (!hours.equals(Hours.ALL_DAY)
                        ? " --daily " + hours
                        : dailies().isEmpty() ? "" : " --keep-daily");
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
