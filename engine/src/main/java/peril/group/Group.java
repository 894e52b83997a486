package peril.group;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.hazard.Climate;
import peril.hazard.Creature;

/**
 * Those who are in one place. Each sheet names its group.
 *
 * @param counted the things of which it keeps count; any other is free
 * @param plenty the things that are free for now, though they may be counted
 * @param stoppedFor the troubles for which a crowd has stopped time already
 * @param censuses a crowd's totals at each dawn on which they had changed, since someone was first unwell
 * @param away the ids of those who left a crowd in an outbreak, and whom its censuses still count. The set is
 *     handed over, as {@code Set.copyOf} is very slow on a crowd's ids.
 */
public record Group(
        String name,
        Set<String> counted,
        Set<String> plenty,
        GroupAgenda agenda,
        Ways ways,
        Set<String> stoppedFor,
        List<Census> censuses,
        Set<String> away) {
    /** A group of more than this many is a crowd, which is shown as totals. */
    public static final int LARGEST_PARTY = 12;

    private static final int MOST_CENSUSES = 400;

    public Group {
        counted = Set.copyOf(counted);
        plenty = Set.copyOf(plenty);
        stoppedFor = Set.copyOf(stoppedFor);
        censuses = List.copyOf(censuses);
        away = away.isEmpty() ? Set.of() : Collections.unmodifiableSet(away);
    }

    public static Group named(String name) {
        return new Group(name, Set.of(), Set.of(), GroupAgenda.USUAL, Ways.NONE, Set.of(), List.of(), Set.of());
    }

    /** Whether using this thing takes it from a stock. */
    public boolean counts(String thing) {
        return counted.contains(thing) && !plenty.contains(thing);
    }

    public Group counting(Collection<String> things) {
        return counted.containsAll(things)
                ? this
                : new Group(name, with(counted, things), plenty, agenda, ways, stoppedFor, censuses, away);
    }

    public Group withPlenty(String thing, boolean free) {
        Set<String> next = with(plenty, List.of(thing));
        if (!free) {
            next.remove(thing);
        }
        return new Group(name, counted, next, agenda, ways, stoppedFor, censuses, away);
    }

    public Group with(GroupCourse.Scheduled course) {
        return with(agenda.with(course));
    }

    public Group without(GroupCourse.Slot slot) {
        return with(agenda.without(slot));
    }

    private Group with(GroupAgenda next) {
        return new Group(name, counted, plenty, next, ways, stoppedFor, censuses, away);
    }

    public Group with(Ways next) {
        return new Group(name, counted, plenty, agenda, next, stoppedFor, censuses, away);
    }

    public @Nullable Climate climate() {
        GroupWeather weather = agenda.find(GroupWeather.class);
        return weather == null ? null : weather.climate();
    }

    /** The climate with this day's roll added; null with no climate, and until that roll is made. */
    public @Nullable Climate today() {
        GroupWeather weather = agenda.find(GroupWeather.class);
        return weather == null ? null : weather.today();
    }

    /** How many others each contagious member meets at dawn. */
    public int meets() {
        Mingling mingling = agenda.find(Mingling.class);
        return mingling == null ? 0 : mingling.meets();
    }

    public Group havingStoppedFor(String trouble) {
        return new Group(name, counted, plenty, agenda, ways, with(stoppedFor, List.of(trouble)), censuses, away);
    }

    /** With this census kept, if it tells anything new. A long record is thinned out, and keeps its first count. */
    public Group recording(Census census) {
        boolean same = censuses.isEmpty()
                ? census.ill() + census.down() + census.dead() == 0
                : censuses.get(censuses.size() - 1).withTime(census.at()).equals(census);
        if (same) {
            return this;
        }
        List<Census> next = new ArrayList<>();
        for (int i = 0; i < censuses.size(); i += censuses.size() < MOST_CENSUSES ? 1 : 2) {
            next.add(censuses.get(i));
        }
        next.add(census);
        return withCensuses(next);
    }

    public Group withCensuses(List<Census> next) {
        return new Group(name, counted, plenty, agenda, ways, stoppedFor, next, away);
    }

    public Group withAway(Set<String> next) {
        return new Group(name, counted, plenty, agenda, ways, stoppedFor, censuses, next);
    }

    /** Whom its census counts, so that a quarantine hides nobody from the course of an outbreak. */
    public List<Creature> censusOf(List<Creature> all) {
        return all.stream().filter(this::isInCensus).toList();
    }

    /** Whether its census counts more than a party. */
    public boolean isCrowdAmong(List<Creature> all) {
        int count = 0;
        for (int i = 0; i < all.size() && count <= LARGEST_PARTY; i++) {
            count += isInCensus(all.get(i)) ? 1 : 0;
        }
        return count > LARGEST_PARTY;
    }

    private boolean isInCensus(Creature each) {
        return (each.sheet().group().equals(name) || away.contains(each.id())) && !each.isObject();
    }

    private static Set<String> with(Set<String> some, Collection<String> more) {
        Set<String> all = new HashSet<>(some);
        all.addAll(more);
        return all;
    }

    public Group mapCourses(UnaryOperator<GroupCourse.Scheduled> change) {
        return with(new GroupAgenda(agenda.courses().stream().map(change).toList()));
    }
}
