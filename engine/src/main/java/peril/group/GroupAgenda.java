package peril.group;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.units.Lists;

/** The courses of one group that go by the clock, in the order in which those due at one instant are played. */
public record GroupAgenda(List<GroupCourse.Scheduled> courses) {
    /** Every group eats. */
    public static final GroupAgenda USUAL = new GroupAgenda(List.of(new Meals()));

    public GroupAgenda {
        courses = List.copyOf(courses);
    }

    /** With this course in place of any that had its slot. */
    public GroupAgenda with(GroupCourse.Scheduled course) {
        int index = 0;
        while (index < courses.size() && courses.get(index).slot().compareTo(course.slot()) < 0) {
            index++;
        }
        if (index == courses.size() || courses.get(index).slot() == course.slot()) {
            return new GroupAgenda(Lists.with(courses, index, course));
        }
        List<GroupCourse.Scheduled> next = new ArrayList<>(courses);
        next.add(index, course);
        return new GroupAgenda(next);
    }

    public GroupAgenda without(GroupCourse.Slot slot) {
        return new GroupAgenda(
                courses.stream().filter(course -> course.slot() != slot).toList());
    }

    public <T extends GroupCourse.Scheduled> @Nullable T find(Class<T> type) {
        for (int i = 0; i < courses.size(); i++) {
            if (type.equals(courses.get(i).getClass())) {
                return type.cast(courses.get(i));
            }
        }
        return null;
    }

    /** The next instant at which a course has something to do, if that comes before {@code limit}; or else the limit. */
    public long next(long now, long limit, Supplier<GroupScene> scene) {
        long first = limit;
        // Goes backward through the slots, so that meals are not asked about a dawn that is already known to have work.
        for (int i = courses.size() - 1; i >= 0; i--) {
            GroupCourse.Scheduled course = courses.get(i);
            long next = course.next(now);
            // Asked last, since it may look at every member.
            if (next < first && !course.isIdle(scene.get())) {
                first = next;
            }
        }
        return first;
    }

    /** Whether a course falls due at this instant, and has something to do. */
    public boolean hasWork(long now, Supplier<GroupScene> scene) {
        return next(now - 1, now + 1, scene) == now;
    }
}
