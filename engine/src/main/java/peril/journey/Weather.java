package peril.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.hazard.Agenda;
import peril.hazard.Climate;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.hazard.Role;
import peril.hazard.Rulebook;
import peril.units.Clock;
import peril.units.Hours;

/**
 * The group's weather, on one member's agenda. It falls due whenever the temperature, or a shelter, may change what
 * they are exposed to.
 *
 * @param hazards the rows of their game that weather can bring
 */
public record Weather(Climate today, List<Hazard> hazards) implements Course {

    /** The weather for a creature of this game. */
    public static Weather of(Climate today, Rulebook rulebook, GameSystem game) {
        return new Weather(today, rulebook.broughtOn(game, role -> role.weather() != null));
    }

    /** The weather that a creature is in; null if it is in none. */
    public static @Nullable Weather on(Agenda agenda) {
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Weather weather) {
                return weather;
            }
        }
        return null;
    }

    /** Puts a creature in this weather, or with null out of any. */
    public static void join(CreatureStep step, @Nullable Weather weather) {
        if (weather != null && on(step.agenda()) == null) {
            weather.sayWhatIsSkipped(step);
        }
        step.set(step.agenda().without(entry -> entry.course() instanceof Weather));
        if (weather != null) {
            step.set(step.agenda().plus(new Entry(weather, step.now(), Clock.NEVER)));
            weather.apply(step);
            return;
        }
        for (Entry entry : step.agenda().entries()) {
            if (isOwn(entry)) {
                Exposures.leave(step, entry.course().cause());
            }
        }
    }

    private void sayWhatIsSkipped(CreatureStep step) {
        for (Hazard hazard : hazards) {
            DoubleStream.of(today.day(), today.night())
                    .mapToObj(hazard::atTemperature)
                    .filter(exposure -> !exposure.mechanism().isHarmless())
                    .flatMap(exposure -> exposure.obstacle(step.body().sheet()).stream())
                    .findFirst()
                    .ifPresent(obstacle -> step.body().aside(voice -> "Skipped. " + obstacle));
        }
    }

    private static boolean isOwn(Entry entry) {
        Running running = entry.running();
        return running != null && running.exposure().source().equals(Role.WEATHER);
    }

    @Override
    public String cause() {
        return Role.WEATHER;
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
    public void fire(CreatureStep step, Entry entry) {
        apply(step);
    }

    /** If a change is due at this instant, it is left to fire in its turn. At dawn, that is after the healing. */
    @Override
    public void refresh(CreatureStep step) {
        if (!isDue(step.agenda(), step.now())) {
            apply(step);
        }
    }

    /** Whether a change of weather is yet to be played at this instant. */
    public static boolean isDue(Agenda agenda, long now) {
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Weather) {
                return entry.due() <= now;
            }
        }
        return false;
    }

    /** Begins, changes and ends the weather's own exposures. A typed one overrides them all. */
    private void apply(CreatureStep step) {
        boolean overridden = Outside.isOn(step.agenda())
                || hazards.stream()
                        .map(hazard -> step.agenda().find(hazard.id()))
                        .anyMatch(entry -> entry != null && !isOwn(entry));
        // Do everything else first, so that the odds can split a step that ends with a first save.
        long next = nextChange(step);
        step.set(step.agenda()
                .map(entry -> entry.course() instanceof Weather ? new Entry(this, next, Clock.NEVER) : entry));
        List<Runnable> changes = new ArrayList<>(hazards.size());
        for (Hazard hazard : hazards) {
            Exposure wanted = overridden ? null : wants(step, hazard.id());
            Entry had = step.agenda().find(hazard.id());
            if (wanted == null && had != null && isOwn(had)) {
                changes.add(() -> Exposures.leave(step, hazard.id()));
            } else if (wanted != null
                    && (had == null || !((Running) had.course()).exposure().equals(wanted))) {
                changes.add(() -> {
                    if (!step.isDead()) {
                        Exposures.begin(step, wanted, Clock.NEVER);
                    }
                });
            }
        }
        changes.forEach(Runnable::run);
    }

    @Override
    public @Nullable Exposure wants(CreatureStep step, String id) {
        OptionalDouble felt = Shelter.felt(
                Sheltered.on(step.agenda()),
                step.now(),
                today.at(step.now()),
                degrees -> hazards.stream().anyMatch(hazard -> brought(step, hazard, degrees) != null));
        for (Hazard hazard : hazards) {
            if (hazard.id().equals(id) && felt.isPresent()) {
                return brought(step, hazard, felt.getAsDouble());
            }
        }
        return null;
    }

    /** The exposure to this hazard that this temperature causes now; null if there is none. */
    private static @Nullable Exposure brought(CreatureStep step, Hazard hazard, double degrees) {
        Hours hours = hazard.role().weather();
        return hours != null && hours.contains(step.now())
                ? inItsHours(hazard, degrees, step.body().sheet(), step.agenda())
                : null;
    }

    /** The exposure that this temperature causes during the hazard's own hours; null if there is none. */
    public static @Nullable Exposure inItsHours(Hazard hazard, double degrees, Sheet sheet, Agenda agenda) {
        String with = hazard.role().weatherWith();
        if (!with.isEmpty() && agenda.find(with) == null) {
            return null;
        }
        Exposure exposure = hazard.atTemperature(degrees);
        boolean harms =
                !exposure.mechanism().isHarmless() && exposure.obstacle(sheet).isEmpty();
        return harms ? exposure : null;
    }

    private long nextChange(CreatureStep step) {
        long now = step.now();
        long next = Math.min(Clock.next(Clock.DAWN, now), Clock.next(Climate.DUSK, now));
        for (Hazard hazard : hazards) {
            Hours hours = hazard.role().weather();
            next = hours == null ? next : Math.min(next, hours.nextChange(now));
        }
        return Math.min(next, Shelter.nextChange(Sheltered.on(step.agenda()), now));
    }
}
