package peril.odds;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.character.Body;
import peril.character.HouseRules;
import peril.character.Sheet;
import peril.character.Status;
import peril.character.Strain;
import peril.character.Vitals;
import peril.dice.Chance;
import peril.hazard.Aftermath;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Due;
import peril.hazard.Ordeal;
import peril.hazard.Scene;
import peril.hazard.Victim;
import peril.play.Command;
import peril.units.Clock;

/**
 * One character's plot as a Markov chain, unfolded on demand. A state is a {@link Place} and a numbered {@link Vitals}.
 * Keeping the two apart is what makes it small: thousands of vitals, not their product with every agenda.
 */
final class Chain {
    /** The number of the one vitals that stands for all the finally dead. */
    static final int DEAD = 0;

    /** The shift of a step that is not self-contained. Its sheet is interned. */
    record Moved(Sheet sheet, Agenda agenda) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Moved that && sheet == that.sheet && agenda.equals(that.agenda);
        }

        @Override
        public int hashCode() {
            return agenda.hashCode();
        }
    }

    /** All that a self-contained firing can see but vitals. Its sheet is interned. */
    private record Circumstances(Course course, Sheet sheet, Strain strain, HouseRules rules) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Circumstances that
                    && sheet == that.sheet
                    && Objects.equals(course, that.course)
                    && Objects.equals(strain, that.strain)
                    && Objects.equals(rules, that.rules);
        }

        @Override
        public int hashCode() {
            return course.hashCode() * 31
                    + System.identityHashCode(sheet)
                    + strain.conditions().hashCode();
        }
    }

    final Plot plot;
    final boolean deathIsFinal;
    final Map<Place, Place> places = new HashMap<>();

    private final Consumer<Place> onNewPlace;
    private final Map<Circumstances, Step> steps = new HashMap<>();
    private final Map<Sheet, Sheet> sheets = new HashMap<>();
    private Vitals[] vitals = new Vitals[64];
    private int[] slots = new int[256];
    private int known;
    private @Nullable Place first;

    Chain(Plot plot, Consumer<Place> onNewPlace) {
        this.plot = plot;
        this.deathIsFinal = plot.deathIsFinal();
        this.onNewPlace = onNewPlace;
        int unused = number(Vitals.WHOLE.with(Status.DEAD));
    }

    Place start() {
        Victim start = plot.start();
        long now = plot.legs().get(0).scene().now();
        first = start.vitals().isDead() && deathIsFinal
                ? intern(new Place(Place.Kind.DEAD, 0, now, start.sheet(), Agenda.EMPTY, null))
                : place(0, now, start.sheet(), start.agenda());
        return first;
    }

    int known() {
        return known;
    }

    Vitals vitals(int number) {
        return vitals[number];
    }

    /** Numbers vitals as they are met. Open addressing over ints, as every run of the rules ends here. */
    int number(Vitals met) {
        int slot = slot(met);
        if (slots[slot] > 0) {
            return slots[slot] - 1;
        }
        vitals[known++] = met;
        slots[slot] = known;
        if (known == vitals.length) {
            vitals = Arrays.copyOf(vitals, known * 2);
            slots = new int[known * 4];
            for (int i = 0; i < known; i++) {
                slots[slot(vitals[i])] = i + 1;
            }
        }
        return known - 1;
    }

    private int slot(Vitals met) {
        int slot = met.hashCode() & (slots.length - 1);
        while (slots[slot] > 0 && !vitals[slots[slot] - 1].equals(met)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** The place at which something next happens to a character who stands so, at or after this leg. */
    Place place(int firstLeg, long now, Sheet sheet, Agenda agenda) {
        Due due = agenda.next();
        long at = now;
        for (int i = firstLeg; i < plot.legs().size(); i++) {
            Leg leg = plot.legs().get(i);
            at = i == firstLeg ? Math.max(at, leg.scene().now()) : leg.scene().now();
            if (!leg.takesTime()) {
                return intern(new Place(
                        leg.kind() == Leg.Kind.ACT ? Place.Kind.STEP : Place.Kind.LOOK,
                        i,
                        leg.until(),
                        sheet,
                        agenda,
                        null));
            }
            if (leg.kind() == Leg.Kind.CLEAR && agenda.isClear() && (due == null || due.at() > at)) {
                return intern(new Place(Place.Kind.CLEAR, i, at, sheet, agenda, null));
            }
            if (leg.until() == Clock.NEVER && !agenda.isClear()) {
                Endless.check(sheet, agenda, 0);
            }
            if (due != null && due.at() <= leg.until()) {
                return intern(new Place(Place.Kind.STEP, i, due.at(), sheet, agenda, due));
            }
        }
        return intern(
                new Place(Place.Kind.END, plot.legs().size() - 1, plot.last().until(), sheet, agenda, null));
    }

    Place intern(Place place) {
        Place had = places.putIfAbsent(place, place);
        if (had == null) {
            onNewPlace.accept(place);
        }
        return had == null ? place : had;
    }

    /** The place after a look. */
    Place past(Place look) {
        return place(look.leg + 1, look.at, look.sheet, look.agenda);
    }

    Leg leg(Place place) {
        return plot.legs().get(place.leg);
    }

    Scene scene(Place place) {
        Scene scene = leg(place).scene();
        return place.due == null
                ? Scene.after(place.at, scene.rules(), scene.lights())
                : Scene.during(place.due, scene.rules(), scene.lights());
    }

    Strain strain(Place place) {
        return place.agenda.strain(place.sheet, scene(place).reach());
    }

    Step step(Place place) {
        Due due = place.due;
        Scene scene = scene(place);
        boolean begun = place.equals(first);
        if (due == null || !due.isSelfContained() || begun) {
            return new Step(this, (before, chance, result) -> {
                Chance dice = begun ? plot.thrown().apply(chance) : chance;
                Victim after = undergo(new Victim(place.sheet, before, place.agenda), place, scene, dice);
                result[0] = after.vitals();
                return new Moved(intern(after.sheet(), place.sheet), after.agenda());
            });
        }
        Step step = steps.computeIfAbsent(
                new Circumstances(
                        due.entry().course(), place.sheet, strain(place).onRolls(), scene.rules()),
                this::firing);
        step.usedLately = true;
        return step;
    }

    private Victim undergo(Victim victim, Place place, Scene scene, Chance chance) {
        if (place.due != null) {
            return Ordeal.play(victim, place.due, scene, chance, null);
        }
        Command.Act act = Objects.requireNonNull(leg(place).act());
        return act.skips(victim) ? victim : Ordeal.undergo(victim, act.work(), scene, chance, null);
    }

    private Step firing(Circumstances seen) {
        return new Step(this, (before, chance, result) -> {
            Body body = new Body(seen.sheet(), before, seen.strain(), seen.rules(), 0, chance, null);
            Aftermath aftermath = Aftermath.of(seen.course(), body);
            result[0] = body.vitals();
            return aftermath;
        });
    }

    @SuppressWarnings("ReferenceEquality") // Most steps leave the sheet alone, and hashing one is slow.
    private Sheet intern(Sheet sheet, Sheet before) {
        if (sheet == before) {
            return sheet;
        }
        sheets.putIfAbsent(before, before);
        return sheets.computeIfAbsent(sheet, same -> same);
    }

    Collection<Step> steps() {
        return steps.values();
    }
}
