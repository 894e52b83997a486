package peril.hazard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A course with its clocks: when it next falls due, and when it runs out. Either may be {@link Clock#NEVER}. */
public record Entry(Course course, long due, long until) {
    public Entry with(Course next) {
        return new Entry(next, due, until);
    }

    /** The hazard under way here, if that is what this is. */
    public Course.@Nullable Running running() {
        return course instanceof Course.Running running && running.mechanism().isRunning(running.progress())
                ? running
                : null;
    }

    /** Whether this is the named hazard under way. */
    public boolean runs(String hazard) {
        return running() != null && course.cause().equals(hazard);
    }

    /** The progress of the hazard here. */
    public Progress progress() {
        return course instanceof Course.Running running ? running.progress() : Progress.FRESH;
    }

    /** Where it stands among things due at one instant. */
    int rank() {
        return course instanceof Course.Running
                ? 0
                : course == Course.Recovery.DAWN ? 2 : course instanceof Course.Recovery ? 1 : 3;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry that
                && due == that.due
                && until == that.until
                && Objects.equals(course, that.course);
    }

    @Override
    public int hashCode() {
        return (course.hashCode() * 31 + Long.hashCode(due)) * 31 + Long.hashCode(until);
    }
}
