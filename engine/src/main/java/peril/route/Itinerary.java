package peril.route;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.group.GroupScene;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Rests;
import peril.hazard.Rulebook;
import peril.hazard.Scene;
import peril.journey.Sheltered;
import peril.units.Clock;
import peril.units.Durations;
import peril.units.Hours;

/**
 * When a group should reach the end of each leg, if nobody falls and they are not lost again.
 *
 * @param march their order; or if they are halted the last that they had, or the usual one, as if it were given now
 * @param ahead for each leg from the one that they are on
 * @param dayEnds when the day's march that is under way, or else the next, should end, unless the route ends first
 * @param halt why they would stand still now, in the hours of a march; null if they would not
 */
public record Itinerary(
        Route route,
        March march,
        List<Stretch> ahead,
        long dayEnds,
        @Nullable Halt halt) {
    private static final long HORIZON = 10 * Durations.YEAR;

    /** {@code rate} is the distance each second. {@code ends} is {@link Clock#NEVER} if they would not get there. */
    public record Stretch(long rate, long ends) {}

    /** Hours of each day in which someone stands still, until an instant. */
    private record Pause(Hours hours, long until) {}

    public static Itinerary of(GroupScene party, Scene scene, Rulebook rulebook) {
        long now = scene.now();
        Travel travel = Travel.of(party.group()).upTo(now);
        MarchDay day = travel.day();
        March order = March.of(party.group());
        March march = order != null ? order : day != null ? day.march() : March.USUAL;
        List<Creature> living = party.members().stream()
                .filter(member -> !member.vitals().isDead())
                .toList();
        Column column = Column.of(living, march, scene, rulebook);
        Route route = travel.route();
        MarchDay today = order != null ? day : MarchDay.ordered(march, now, day);
        List<Pause> pauses = pauses(living);
        Walk walk = new Walk(march, today, pauses, now);
        List<Stretch> ahead = new ArrayList<>();
        for (int i = route.index(); i < route.legs().size(); i++) {
            Leg leg = route.legs().get(i);
            long rate = column.isOutnumbered() ? 0 : column.rate(leg);
            long left = leg.length() - (i == route.index() ? route.into() : 0);
            ahead.add(new Stretch(rate, walk.after(rate == 0 ? Clock.NEVER : (left + rate - 1) / rate)));
        }
        return new Itinerary(
                route, march, List.copyOf(ahead), new Walk(march, today, pauses, now).dayEnd(), column.halt(now));
    }

    private static List<Pause> pauses(List<Creature> living) {
        Set<Pause> pauses = new HashSet<>();
        for (Creature member : living) {
            Entry rest = Rests.called(member.agenda());
            if (rest != null) {
                pauses.add(new Pause(Hours.ALL_DAY, rest.due()));
            }
            for (Entry entry : member.agenda().entries()) {
                if (entry.course() instanceof Sheltered own) {
                    pauses.add(new Pause(own.shelter().hours(), entry.until()));
                }
            }
        }
        return List.copyOf(pauses);
    }

    /** {@link Clock#NEVER} if they would not arrive, and also if they have. */
    public long arrival() {
        return ahead.isEmpty() ? Clock.NEVER : ahead.get(ahead.size() - 1).ends();
    }

    /** Why they get no nearer, as it follows "because". */
    public String sayWhyStill() {
        return march.seconds() == 0
                ? "its march has no hours"
                : halt != null ? halt.toString() : "it is lost or halted in all the hours of its march";
    }

    /** The same for a group that would never arrive, with its comma; empty if the way is only too long. */
    public String sayWhyNever() {
        return march.seconds() == 0 || halt != null ? ", because " + sayWhyStill() : "";
    }

    /** Goes through the coming hours on the move. */
    private static final class Walk {
        private final March march;
        private final List<Pause> pauses;
        private final long horizon;
        private @Nullable MarchDay day;
        private long now;

        Walk(March march, @Nullable MarchDay day, List<Pause> pauses, long now) {
            this.march = march;
            this.day = day;
            this.pauses = pauses;
            this.now = now;
            this.horizon = march.seconds() == 0 ? now : now + HORIZON;
        }

        /** The instant at which they will have gained ground for so many more seconds. */
        long after(long seconds) {
            now = seconds == Clock.NEVER ? horizon : now;
            for (long left = seconds; left > 0 && now < horizon; ) {
                MarchDay today = day;
                if (today == null || !today.isOpen() || now >= today.deadline() || today.marched() >= march.seconds()) {
                    now = Clock.next(march.from(), now);
                    day = MarchDay.begin(march, now, today == null ? null : today.endedAt(now));
                } else {
                    left -= stride(today, left);
                }
            }
            return now < horizon ? now : Clock.NEVER;
        }

        long dayEnd() {
            if (day == null || !day.isOpen()) {
                now = march.next(now);
                day = MarchDay.begin(march, now, day);
            }
            while (now < day.deadline() && day.marched() < march.seconds()) {
                long unused = stride(day, march.seconds());
            }
            return march.seconds() == 0 ? day.deadline() : now;
        }

        /** Goes on to the next change, and gives the seconds in that which gained ground. */
        private long stride(MarchDay today, long wanted) {
            long change = today.deadline();
            boolean still = false;
            for (Pause pause : pauses) {
                if (pause.until() > now) {
                    still |= pause.hours().contains(now);
                    change = Math.min(
                            change, Math.min(pause.until(), pause.hours().nextChange(now)));
                }
            }
            if (still) {
                now = change;
                return 0;
            }
            long seconds =
                    Math.min(Math.min(change - now, march.seconds() - today.marched()), wanted + today.stillLost());
            now += seconds;
            day = today.after(seconds, 0);
            return Math.max(0, seconds - today.stillLost());
        }
    }
}
