package peril.world;

import java.util.function.LongUnaryOperator;
import peril.creature.Rest;
import peril.hazard.Entry;
import peril.journey.Outside;
import peril.journey.Weather;
import peril.units.Clock;
import peril.units.Durations;

/** Resets the calendar of a game under way. */
public final class CalendarChange {
    private CalendarChange() {}

    /** Whatever is under way keeps the time that it has left. */
    public static Command.Change of(long from, long to) {
        LongUnaryOperator moved = instant -> instant == Clock.NEVER ? instant : instant + to - from;
        return new Command.Change(
                (world, announcer) -> {
                    announcer.announce(null, "", voice -> "The clock is set to " + Clock.say(to) + ".");
                    return world.at(to)
                            .with(world.lights()
                                    .map(lamp ->
                                            lamp.burning() ? lamp.with(true, moved.applyAsLong(lamp.time())) : lamp))
                            .with(world.journey().shifted(to - from))
                            .withNotes(world.notes().stream()
                                    .map(note -> new World.Note(moved.applyAsLong(note.at()), note.text()))
                                    .toList());
                },
                // Dawn, the weather and daily exposures keep their time of day. Dawn and the weather are dropped and
                // set again.
                step -> step.set(step.agenda()
                        .without(entry ->
                                (entry.isDawn() && !isOfComingNight(entry, to)) || entry.course() instanceof Weather)
                        .map(entry -> entry.course() instanceof Outside ? entry.dueAt(from) : entry)
                        .map(entry -> entry.isDawn()
                                ? entry
                                : new Entry(
                                        entry.course(),
                                        entry.timeOfDay().isPresent()
                                                ? Clock.next(entry.timeOfDay().getAsLong(), to)
                                                : moved.applyAsLong(entry.due()),
                                        moved.applyAsLong(entry.until()),
                                        entry.point()))));
    }

    /**
     * Whether this entry is about a night's rest that is still to end. Such an entry is kept when the clock is only
     * being corrected.
     */
    private static boolean isOfComingNight(Entry entry, long now) {
        long left = Math.min(entry.due(), entry.until()) - now;
        return left > 0 && left <= Durations.DAY - Rest.NIGHTLY.seconds();
    }
}
