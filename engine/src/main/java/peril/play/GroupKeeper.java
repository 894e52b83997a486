package peril.play;

import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupStep;
import peril.group.GroupWeather;
import peril.text.Refusal;
import peril.world.Journey;

/** Plays what falls due on the groups' agendas: each group in turn from the oldest, and its courses slot by slot. */
final class GroupKeeper {
    private final PlayState state;
    private final StandingOrders orders;
    private int firings;

    GroupKeeper(PlayState state, StandingOrders orders) {
        this.state = state;
        this.orders = orders;
    }

    /** Called when the clock has moved on. */
    void arrive() {
        for (Group group : state.journey().groups()) {
            if (group.agenda().hasWork(state.now(), () -> state.scene(group))) {
                move(new Journey.Cursor(0, null));
                return;
            }
        }
    }

    /** Plays the courses that are left at this instant. False if one waits for a roll. */
    boolean play() {
        for (Journey.Cursor at = state.journey().cursor();
                at != null;
                at = state.journey().cursor()) {
            if (at.group() >= state.journey().groups().size()) {
                move(null);
                return Upkeep.feedThoseWithout(state);
            }
            if (!playNext(
                    new GroupPlay(
                            state, state.journey().groups().get(at.group()).name()),
                    at)) {
                return false;
            }
        }
        return true;
    }

    private boolean playNext(GroupStep step, Journey.Cursor at) {
        for (GroupCourse.Scheduled course : step.group().agenda().courses()) {
            if (at.hasPassed(course.slot()) && course.isDue(step.now()) && !course.settle(step)) {
                return false;
            }
        }
        if ((at.played() == GroupCourse.Slot.WEATHER && !Upkeep.joinWeather(state)) || !orders.test(false)) {
            return false;
        }
        // Looked up only now, since an order may have changed the agenda.
        for (GroupCourse.Scheduled course : step.group().agenda().courses()) {
            if (!at.hasPassed(course.slot()) && course.isDue(step.now())) {
                count(course, step);
                if (course instanceof GroupWeather weather && weather.today() == null) {
                    // A new leg has brought this weather, so no member's own weather is due. All must be given it.
                    state.index.unweathered.set(0, state.size());
                }
                boolean played = state.atomically(() -> course.fire(step));
                move(played && !course.firesInParts() ? new Journey.Cursor(at.group(), course.slot()) : at);
                state.bonds.update();
                return played;
            }
        }
        move(new Journey.Cursor(at.group() + 1, null));
        return true;
    }

    /**
     * Limits the number of firings. Daily courses are few, but an encounter table may be rolled every ten minutes
     * for a century.
     */
    private void count(GroupCourse.Scheduled course, GroupStep step) {
        if (course.firesInParts() && ++firings > Play.MOST_STEPS) {
            throw new Refusal(
                    "More than 5,000,000 things would fall due, most lately on the route of "
                            + step.group().name() + ".",
                    "Clear that route, or advance less.");
        }
    }

    private void move(Journey.@Nullable Cursor cursor) {
        state.set(state.journey().withCursor(cursor));
    }
}
