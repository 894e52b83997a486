package peril.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import peril.dice.Secrecy;
import peril.hazard.Agenda;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.text.Mend;
import peril.text.Refusal;
import peril.units.Clock;

/** The shelters that a group has, for whoever is in it. Some may have run out. */
public record Camp(List<Pitch> pitches) {
    public static final Camp NONE = new Camp(List.of());
    private static final int MOST_SHELTERS = 100;

    /** {@code until} may be {@link Clock#NEVER}. */
    public record Pitch(Shelter shelter, long until) {
        Entry entry() {
            return new Entry(new Sheltered(shelter, true), Clock.NEVER, until);
        }

        private boolean is(Entry entry) {
            return entry.course() instanceof Sheltered own
                    && own.shared()
                    && own.shelter().equals(shelter)
                    && entry.until() == until;
        }
    }

    public Camp {
        pitches = List.copyOf(pitches);
    }

    public boolean isEmpty() {
        return pitches.isEmpty();
    }

    /** Without those that have run out by then. */
    public Camp at(long now) {
        return new Camp(pitches.stream().filter(pitch -> pitch.until > now).toList());
    }

    /** Adds a shelter. As in {@link Sheltered#begin}, it replaces an identical one unless that lasts longer. */
    public Camp plus(Pitch added) {
        List<Pitch> next = new ArrayList<>(pitches);
        next.removeIf(old -> old.shelter.equals(added.shelter) && old.until <= added.until);
        next.add(added);
        if (next.size() > MOST_SHELTERS) {
            throw new Refusal(
                    "A group has at most " + MOST_SHELTERS + " shelters.",
                    Mend.syntax("End some with shelter --stop.", "End some first."));
        }
        return new Camp(next);
    }

    public Camp without(Predicate<Shelter> meant) {
        return new Camp(
                pitches.stream().filter(pitch -> !meant.test(pitch.shelter)).toList());
    }

    public Camp shifted(long seconds) {
        return new Camp(pitches.stream()
                .map(pitch -> pitch.until == Clock.NEVER ? pitch : new Pitch(pitch.shelter, pitch.until + seconds))
                .toList());
    }

    /** The agenda of someone who has just been added here. */
    public Agenda forNewcomer(long now) {
        return Agenda.of(at(now).pitches.stream().map(Pitch::entry).toList());
    }

    /** Puts a character in this camp, and out of any other. A shelter that both have is kept as it was. */
    public void enter(CreatureStep step) {
        step.body().about(Shelter.CAUSE, Secrecy.NAMED);
        boolean unused = Sheltered.leave(
                step,
                entry -> ((Sheltered) entry.course()).shared()
                        && pitches.stream().noneMatch(pitch -> pitch.is(entry)));
        for (Pitch pitch : at(step.now()).pitches) {
            if (step.agenda().entries().stream().noneMatch(pitch::is)) {
                new Sheltered(pitch.shelter, true).begin(step, pitch.until);
            }
        }
    }
}
