package peril.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.units.Clock;
import peril.units.Durations;

/**
 * One of a character's shelters.
 *
 * @param shared whether it is part of their group's camp, and so is left with the group
 * @param overruledBy the ids of the cold or heat typed since it was taken, against which it does nothing
 */
public record Sheltered(Shelter shelter, boolean shared, Set<String> overruledBy) implements Course {
    public Sheltered {
        overruledBy = Set.copyOf(overruledBy);
    }

    public Sheltered(Shelter shelter, boolean shared) {
        this(shelter, shared, Set.of());
    }

    /** A creature's shelters, whether or not this is one of their hours. */
    public static List<Shelter> on(Agenda agenda) {
        return against(agenda, "");
    }

    /** Those that count against a typed exposure to this hazard. */
    static List<Shelter> against(Agenda agenda, String hazard) {
        List<Shelter> shelters = new ArrayList<>();
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Sheltered own && !own.overruledBy.contains(hazard)) {
                shelters.add(own.shelter);
            }
        }
        return shelters;
    }

    /** Adds it to those that they have. It takes the place of the very same one, unless that lasts longer. */
    public void begin(CreatureStep step, long until) {
        step.set(step.agenda()
                .without(entry -> entry.course() instanceof Sheltered own
                        && own.shelter.equals(shelter)
                        && own.shared == shared
                        && entry.until() <= until)
                .plus(new Entry(this, Clock.NEVER, until)));
        step.body()
                .tell(voice -> "Takes " + shelter
                        + (until == Clock.NEVER ? "" : voice.aside(", for " + Durations.say(until - step.now())))
                        + ".");
        Outside.coverTyped(step, shelter);
    }

    /** Leaves the shelters that are meant, saying so. False if they had none such. */
    static boolean leave(CreatureStep step, Predicate<Entry> meant) {
        List<Entry> left = step.agenda().entries().stream()
                .filter(entry -> entry.course() instanceof Sheltered && meant.test(entry))
                .toList();
        step.set(step.agenda().without(left::contains));
        if (left.size() == 1 || !on(step.agenda()).isEmpty()) {
            left.forEach(entry -> entry.course().runOut(step));
        } else if (!left.isEmpty()) {
            step.body().tell(voice -> "Leaves every shelter.");
        }
        return !left.isEmpty();
    }

    public static void stop(CreatureStep step, Predicate<Shelter> meant) {
        if (!leave(step, entry -> meant.test(((Sheltered) entry.course()).shelter))) {
            boolean any = !on(step.agenda()).isEmpty();
            step.body().tell(voice -> "Has no " + (any ? "such " : "") + "shelter, so nothing changes.");
        }
    }

    @Override
    public String cause() {
        return Shelter.CAUSE;
    }

    @Override
    public void runOut(CreatureStep step) {
        boolean others = !on(step.agenda()).isEmpty();
        step.body()
                .tell(voice -> others ? "Leaves one " + shelter + ", and still has another." : "Leaves the shelter.");
    }

    @Override
    public Course after(Exposure typed) {
        return Outside.isWeather(typed)
                ? new Sheltered(
                        shelter,
                        shared,
                        Stream.concat(overruledBy.stream(), Stream.of(typed.id()))
                                .collect(Collectors.toSet()))
                : this;
    }

    @Override
    public boolean intercepts(CreatureStep step, Exposure daily, long until) {
        boolean covers = Outside.isWeather(daily) && !overruledBy.contains(daily.id());
        if (covers) {
            new Outside(daily).begin(step, until);
        }
        return covers;
    }
}
