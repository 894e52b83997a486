package peril.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Aid;
import peril.group.Auras;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.Refills;
import peril.group.Stores;
import peril.group.Turns;
import peril.group.Ways;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;
import peril.units.Lists;

/**
 * What the world holds about the road.
 *
 * @param groups from the oldest; one may be empty
 * @param lastOrder the highest number that an order has had
 * @param cursor how far the groups have got in this instant; between commands it is null, unless a roll waits
 * @param firstAid those who have given it in the last round
 */
public record Journey(
        List<Group> groups,
        Stores stores,
        List<Order> orders,
        int lastOrder,
        @Nullable Turns turns,
        @Nullable Cursor cursor,
        List<AidGiven> firstAid) {
    public static final int MOST_GROUPS = 100;
    public static final Journey NONE =
            new Journey(List.of(Group.named(Sheet.PARTY)), Stores.NONE, List.of(), 0, null, null, List.of());

    /**
     * The group whose courses are being played, counted from the oldest.
     *
     * @param played the slot of the last that it has played at this instant; null before its first
     */
    public record Cursor(int group, GroupCourse.@Nullable Slot played) {
        public boolean hasPassed(GroupCourse.Slot slot) {
            return played != null && slot.compareTo(played) <= 0;
        }
    }

    /** Both are ids. */
    public record AidGiven(String helper, String patient, long at) {
        public boolean isRecent(long now) {
            return now - at < Durations.ROUND;
        }
    }

    public Journey {
        groups = List.copyOf(groups);
        orders = List.copyOf(orders);
        firstAid = List.copyOf(firstAid);
    }

    /** The group of this name, in any letter case. */
    public Optional<Group> find(String name) {
        String key = UserText.key(name);
        for (Group group : groups) {
            if (UserText.hasKey(group.name(), key)) {
                return Optional.of(group);
            }
        }
        return Optional.empty();
    }

    /** The group that a sheet names. */
    public Group group(String name) {
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).name().equals(name)) {
                return groups.get(i);
            }
        }
        return Group.named(name);
    }

    /** The group of this name, or else one for a move to make. */
    public Group groupOrNew(String name) {
        return find(name).orElseGet(() -> Group.named(name).with(Ways.TO_INHERIT));
    }

    /** With this group in place of the one of its name, or else last. */
    public Journey with(Group group) {
        int index = 0;
        while (index < groups.size() && !groups.get(index).name().equals(group.name())) {
            index++;
        }
        if (index == MOST_GROUPS) {
            throw new Refusal("A game holds at most " + MOST_GROUPS + " groups.", "Use one that there is.");
        }
        List<Group> next = Lists.with(groups, index, group);
        return new Journey(next, stores, orders, lastOrder, turns, cursor, firstAid);
    }

    public Journey with(Stores next) {
        return new Journey(groups, next, orders, lastOrder, turns, cursor, firstAid);
    }

    public Journey withOrders(List<Order> next) {
        int last = next.isEmpty()
                ? lastOrder
                : Math.max(lastOrder, next.get(next.size() - 1).number());
        return new Journey(groups, stores, next, last, turns, cursor, firstAid);
    }

    public Journey withTurns(@Nullable Turns next) {
        return new Journey(groups, stores, orders, lastOrder, next, cursor, firstAid);
    }

    public Journey withCursor(@Nullable Cursor next) {
        return new Journey(groups, stores, orders, lastOrder, turns, next, firstAid);
    }

    public Journey withFirstAid(List<AidGiven> next) {
        return new Journey(groups, stores, orders, lastOrder, turns, cursor, next);
    }

    /** Without the times that no longer matter at this instant, so that journeys which will play alike are equal. A fight moves them back and forth, so it keeps them. */
    public Journey withoutHistory(long now) {
        List<Order> plain = orders;
        for (int i = 0; i < orders.size(); i++) {
            plain = orders.get(i).hasHistory(now)
                    ? Lists.with(plain, i, orders.get(i).withoutHistory(now))
                    : plain;
        }
        List<AidGiven> recent = firstAid.isEmpty()
                ? firstAid
                : firstAid.stream().filter(given -> given.isRecent(now)).toList();
        return turns != null ? this : new Journey(groups, stores, plain, lastOrder, turns, cursor, recent);
    }

    /** All that is on a group's agenda: its own courses, the orders that cover a member, and any fight. */
    public List<GroupCourse> courses(GroupScene scene) {
        List<GroupCourse> courses = new ArrayList<>(scene.group().agenda().courses());
        for (Order order : orders) {
            if (scene.members().stream().anyMatch(member -> order.cover().includes(member.sheet()))) {
                courses.add(order);
            }
        }
        if (turns != null) {
            courses.add(turns);
        }
        courses.add(new Aid());
        courses.add(new Auras());
        courses.add(new Refills());
        return courses;
    }

    /** The next instant at which any group has something to do, if that comes before {@code limit}; or else the limit. */
    public long nextDue(long now, long limit, Function<Group, GroupScene> scene) {
        long next = limit;
        for (Order order : orders) {
            next = Math.min(next, order.next(now));
        }
        for (Group group : groups) {
            next = group.agenda().next(now, next, () -> scene.apply(group));
        }
        return next;
    }

    /** With its clocks this many seconds later, as when the calendar is reset. */
    Journey shifted(long seconds) {
        List<Group> moved = groups.stream()
                .map(group -> group.withCensuses(group.censuses().stream()
                        .map(census -> census.withTime(census.at() + seconds))
                        .toList()))
                .map(group ->
                        group.with(group.ways().withCamp(group.ways().camp().shifted(seconds))))
                .toList();
        return new Journey(moved, stores, orders, lastOrder, turns, cursor, firstAid)
                .withOrders(orders.stream()
                        .map(order -> order.shifted(key -> true, seconds))
                        .toList())
                .withTurns(turns == null ? null : turns.startingAt(turns.start() + seconds))
                .withFirstAid(List.of())
                .mapCourses(course -> course.shifted(seconds));
    }

    Journey mapCourses(UnaryOperator<GroupCourse.Scheduled> change) {
        List<Group> next =
                groups.stream().map(group -> group.mapCourses(change)).toList();
        return new Journey(next, stores, orders, lastOrder, turns, cursor, firstAid);
    }

    public boolean hasWeather() {
        return groups.stream().anyMatch(group -> group.climate() != null);
    }
}
