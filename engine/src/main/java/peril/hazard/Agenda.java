package peril.hazard;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.text.Refusal;
import peril.units.Clock;

/**
 * Everything that is under way for one character. The entries are kept in the order in which they are played when
 * several fall due at one instant.
 */
public final class Agenda {
    private static final Comparator<Entry> BY_RANK = (one, other) -> one.rank().compareTo(other.rank());
    public static final Agenda EMPTY = new Agenda(List.of());
    public static final int MOST_ENTRIES = 1000;

    private final List<Entry> entries;
    private final @Nullable Due next;
    private final boolean contagious;
    private final boolean concernsGroup;

    private Agenda(List<Entry> entries, @Nullable Due next, boolean contagious, boolean concernsGroup) {
        this.concernsGroup = concernsGroup;
        this.entries = entries;
        this.next = next;
        this.contagious = contagious;
    }

    private Agenda(List<Entry> entries) {
        this.entries = entries;
        Due first = null;
        boolean catching = false;
        boolean concerning = false;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            catching |= entry.isContagious();
            concerning |= entry.course().concernsGroup();
            Due due = due(entry, i);
            if (due.at() != Clock.NEVER && (first == null || due.isBefore(first))) {
                first = due;
            }
        }
        this.next = first;
        this.contagious = catching;
        this.concernsGroup = concerning;
    }

    /** The agenda of these entries. Those of one rank keep their order. */
    public static Agenda of(List<Entry> entries) {
        if (entries.size() > MOST_ENTRIES) {
            throw new Refusal(
                    "More than 1,000 hazards and timed effects would run on one character.", "Let some end first.");
        }
        Entry[] sorted = entries.toArray(new Entry[0]);
        Arrays.sort(sorted, BY_RANK);
        return new Agenda(List.of(sorted));
    }

    private static Due due(Entry entry, int index) {
        long until = entry.clockEnd();
        boolean endsFirst = until == entry.due() ? !entry.firesAsItEnds() : until < entry.due();
        if (endsFirst && !entry.mustFireFirst()) {
            return new Due(entry, index, until, Due.Phase.RUN_OUT);
        }
        return new Due(entry, index, entry.due(), entry.course().phase());
    }

    public List<Entry> entries() {
        return entries;
    }

    public @Nullable Due next() {
        return next;
    }

    /** Each entry's next event by the clock, soonest first. A fight's turns have an order of their own. */
    public List<Due> upcoming() {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> due(entries.get(i), i))
                .filter(due -> due.at() != Clock.NEVER)
                .sorted(Comparator.comparingLong(Due::at).thenComparing(Due::phase))
                .toList();
    }

    /** The first entry in which this hazard runs. */
    public @Nullable Entry find(String hazard) {
        for (Entry entry : entries) {
            if (entry.runs(hazard)) {
                return entry;
            }
        }
        return null;
    }

    /** Whether a hazard that is over has left something behind, such as an immunity. */
    public boolean remembers(String hazard) {
        return entries.stream()
                .anyMatch(entry -> entry.course() instanceof Course.Running past
                        && entry.running() == null
                        && past.cause().equals(hazard));
    }

    /** The ids of running hazards, in the order they began. */
    public List<String> hazards() {
        return entries.stream()
                .filter(entry -> entry.running() != null)
                .map(entry -> entry.course().cause())
                .distinct()
                .toList();
    }

    /** Whether no hazard is running or waiting for its hour, and the character is not dying. */
    public boolean isClear() {
        for (Entry entry : entries) {
            if (!entry.isClear()) {
                return false;
            }
        }
        return true;
    }

    public Modifiers modifiers(Sheet sheet, double reach) {
        Modifiers modifiers = Modifiers.NONE;
        for (Entry entry : entries) {
            Modifiers own = entry.course().modifiers(sheet, reach);
            modifiers = isSuppressed(entry) ? modifiers : modifiers.plus(own);
        }
        return modifiers.on(sheet);
    }

    private boolean isSuppressed(Entry entry) {
        if (!(entry.course() instanceof Course.Running)) {
            return false;
        }
        // Courses that suppress a hazard are sorted last, so only the end of the list is searched.
        for (int i = entries.size() - 1; i > 0 && entries.get(i).isAmongTheRest(); i--) {
            if (entries.get(i).course().suppresses().equals(entry.course().cause())) {
                return true;
            }
        }
        return false;
    }

    public Agenda plus(Entry entry) {
        List<Entry> more = new ArrayList<>(entries);
        more.add(entry);
        return of(more);
    }

    public Agenda without(Predicate<Entry> gone) {
        List<Entry> left = new ArrayList<>(entries);
        return left.removeIf(gone) ? new Agenda(List.copyOf(left)) : this;
    }

    /** Puts these entries, if any, where the first one equal to {@code old} stands. */
    public Agenda replace(Entry old, List<Entry> replacements) {
        List<Entry> changed = new ArrayList<>(entries);
        int index = changed.indexOf(old);
        changed.remove(index);
        changed.addAll(index, replacements);
        return of(changed);
    }

    /** Puts these entries in place of all in which a hazard runs, where the first of those stands or else last. */
    public Agenda replace(String hazard, List<Entry> replacements) {
        List<Entry> changed = new ArrayList<>(without(entry -> entry.runs(hazard)).entries);
        Entry first = find(hazard);
        changed.addAll(first == null ? changed.size() : entries.indexOf(first), replacements);
        return of(changed);
    }

    /** With every clock this many seconds later. */
    public Agenda shifted(long seconds) {
        if (seconds == 0) {
            return this;
        }
        Entry[] later = new Entry[entries.size()];
        for (int i = 0; i < later.length; i++) {
            later[i] = entries.get(i).later(seconds);
        }
        return new Agenda(List.of(later));
    }

    /** Like {@link #shifted}, but copies nothing. Each entry is shifted when it is read. */
    public Agenda viewedLater(long seconds) {
        if (next == null || seconds == 0) {
            return this;
        }
        List<Entry> later = new AbstractList<>() {
            @Override
            public Entry get(int index) {
                return entries.get(index).later(seconds);
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
        return new Agenda(
                later,
                new Due(next.entry().later(seconds), next.index(), next.at() + seconds, next.phase()),
                contagious,
                concernsGroup);
    }

    /** Whether {@link Course#concernsGroup} is true of any of its courses. */
    public boolean concernsGroup() {
        return concernsGroup;
    }

    public boolean isContagious() {
        return contagious;
    }

    public Agenda map(UnaryOperator<Entry> change) {
        List<Entry> changed = new ArrayList<>(entries);
        changed.replaceAll(change);
        return of(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Agenda that) || entries.size() != that.entries.size()) {
            return false;
        }
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).equals(that.entries.get(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return entries.toString();
    }
}
