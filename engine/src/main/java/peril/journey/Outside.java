package peril.journey;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import peril.hazard.Agenda;
import peril.hazard.Climate;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Option;
import peril.hazard.Role;
import peril.units.Clock;
import peril.units.Hours;
import peril.units.Measure;

/**
 * Cold or heat that the GM typed, while the character is in a shelter taken since. It lasts as long as the typed
 * exposure would have, and exposes the character to whatever the shelter lets in.
 */
public record Outside(Exposure typed) implements Course {
    static boolean isWeather(Exposure exposure) {
        return exposure.hazard().role().weather() != null;
    }

    static boolean isOn(Agenda agenda) {
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Outside) {
                return true;
            }
        }
        return false;
    }

    /** Applies a shelter that has just been taken to each cold or heat that the GM typed. */
    static void coverTyped(CreatureStep step, Shelter shelter) {
        for (Entry entry : step.agenda().entries()) {
            Running running = entry.running();
            if (running == null
                    || !isWeather(running.exposure())
                    || !running.exposure().source().isEmpty()) {
                continue;
            }
            Outside outside = new Outside(running.exposure());
            if (step.agenda().entries().stream().noneMatch(outside::isOfSameHazard)) {
                step.set(step.agenda().plus(new Entry(outside, Clock.NEVER, entry.until(), entry.point())));
            }
            if (shelter.warms().isPresent() && outside.temperature().isEmpty()) {
                step.body()
                        .aside(voice -> "The " + running.cause()
                                + " was given no temperature, so this shelter does not ease it.");
            }
        }
    }

    /** Puts it on the agenda, replacing any earlier one for the same hazard. */
    void begin(CreatureStep step, long until) {
        step.set(step.agenda().without(this::isOfSameHazard).plus(new Entry(this, Clock.NEVER, until)));
        apply(step);
    }

    private boolean isOfSameHazard(Entry entry) {
        return entry.course() instanceof Outside other && other.cause().equals(cause());
    }

    private Optional<Entry> entry(CreatureStep step) {
        return step.agenda().entries().stream().filter(this::isOfSameHazard).findFirst();
    }

    @Override
    public String cause() {
        return typed.id();
    }

    @Override
    public Due.Phase phase() {
        return Due.Phase.GROUP;
    }

    @Override
    public boolean isEndless() {
        return true;
    }

    @Override
    public boolean isListed() {
        return false;
    }

    @Override
    public boolean brings(String hazard) {
        return cause().equals(hazard);
    }

    @Override
    public void fire(CreatureStep step, Entry entry) {
        apply(step);
    }

    /** If a change is due at this instant, it is left to fire in its turn, as the weather's is. */
    @Override
    public void refresh(CreatureStep step) {
        if (entry(step).filter(own -> own.due() > step.now()).isPresent()) {
            apply(step);
        }
    }

    private void apply(CreatureStep step) {
        long until = entry(step).orElseThrow().until();
        List<Shelter> shelters = Sheltered.against(step.agenda(), cause());
        if (until > step.now()) {
            Exposure wanted = within(shelters, step.now());
            Entry had = step.agenda().find(cause());
            if (wanted == null) {
                Exposures.leave(step, cause());
            } else if (!step.body().isDead()
                    && (had == null || !((Running) had.course()).exposure().equals(wanted))) {
                Exposures.begin(step, wanted, until);
            }
        }
        // It also falls due when a shelter ends, so that nobody counts as clear of a hazard that will return.
        long next = step.agenda().entries().stream()
                .filter(entry -> entry.course() instanceof Sheltered && entry.until() > step.now())
                .mapToLong(Entry::until)
                .reduce(Shelter.nextChange(shelters, step.now()), Math::min);
        step.set(
                shelters.isEmpty()
                        ? step.agenda().without(this::isOfSameHazard)
                        : step.agenda()
                                .map(entry -> isOfSameHazard(entry)
                                        ? entry.dueAt(next < until ? next : Clock.NEVER)
                                        : entry));
    }

    /** The exposure inside these shelters; null if it is harmless. A shelter never makes it worse. */
    private @Nullable Exposure within(List<Shelter> shelters, long now) {
        List<Shelter> places = new ArrayList<>(shelters);
        places.add(0, new Shelter(Hours.ALL_DAY, OptionalDouble.of(0)));
        double outside = temperature()
                .map(option -> Measure.fahrenheit(typed.options().getOrDefault(option, "")))
                .orElse(0.0);
        OptionalDouble felt = Shelter.felt(
                places,
                now,
                outside,
                degrees -> !at(degrees, outside).mechanism().isHarmless());
        return felt.stream()
                .mapToObj(degrees -> at(degrees, outside))
                .filter(exposure -> !exposure.mechanism().isHarmless())
                .findFirst()
                .orElse(null);
    }

    /** The name of the option that gives its temperature, if one was typed. */
    private Optional<String> temperature() {
        return typed.hazard().options().stream()
                .filter(option -> option.type() == Option.Type.TEMPERATURE)
                .map(Option::name)
                .filter(typed.options()::containsKey)
                .findFirst();
    }

    private Exposure at(double degrees, double outside) {
        Optional<String> temperature = temperature();
        if (degrees == outside || temperature.isEmpty()) {
            return typed;
        }
        Map<String, String> options = new HashMap<>(typed.options());
        options.put(temperature.get(), Measure.TEMPERATURE.say(Math.max(Climate.COLDEST, degrees)));
        // A choice that follows from the temperature, such as extreme, is made afresh.
        Role.Choice choice = typed.hazard().role().choice();
        typed.hazard().options().stream()
                .filter(option -> choice != null && option.choices().contains(choice.word()))
                .forEach(option -> options.remove(option.name()));
        return typed.hazard().with(options);
    }
}
