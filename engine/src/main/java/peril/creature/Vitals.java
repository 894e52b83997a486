package peril.creature;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.creature.stats.TrackWatch;

/** What dice change: status, wounds, temporary hit points, and the game's own tracks, packed so that odds can hold many. */
public final class Vitals {
    public static final Vitals WHOLE = new Vitals(0, 0, 0, 0, Status.UP, null);

    /** Hit points may keep counting down, but not past what an int holds. */
    private static final int MOST_WOUNDS = 2_000_000_000;

    private final int wounds;
    private final int temporary;
    private final long low;
    private final long high;
    private final Status status;
    private final @Nullable TrackWatch watch;

    private Vitals(int wounds, int temporary, long low, long high, Status status, @Nullable TrackWatch watch) {
        this.wounds = wounds;
        this.temporary = temporary;
        this.low = low;
        this.high = high;
        this.status = status;
        this.watch = watch;
    }

    public int wounds() {
        return wounds;
    }

    public int temporaryHp() {
        return temporary;
    }

    public int get(Track track) {
        if (watch != null) {
            watch.read(track);
        }
        return stored(track);
    }

    /** The two added up. A rule that needs no more than that should ask for no more, which keeps the odds quick. */
    public int sum(Track first, Track second) {
        if (watch != null) {
            watch.readSum(first, second);
        }
        return stored(first) + stored(second);
    }

    /**
     * Whether the track is above 0, for a rule that only heals it. Returns false if the odds are leaving the track
     * out.
     */
    public boolean hasToMend(Track track) {
        int value = stored(track);
        if (watch == null) {
            return value > 0;
        }
        watch.holdsWithin(track, Math.max(0, value - 1), value == 0 ? 0 : track.most());
        if (value == 0 || watch.leaveOut(track.bit)) {
            return false;
        }
        watch.follow(track);
        return true;
    }

    /** Whether the odds leave out these tracks, so that a rule which changes nothing else need not be run. */
    public boolean leavesOut(Track first, Track second) {
        return watch != null && watch.leaveOut(first.bit | second.bit);
    }

    /** The same vitals, telling this watch what the rules do with their tracks. */
    public Vitals watchedBy(@Nullable TrackWatch next) {
        return Objects.equals(watch, next) ? this : new Vitals(wounds, temporary, low, high, status, next);
    }

    private int stored(Track track) {
        return (int) (((track.high ? high : low) >>> track.shift) & track.mask);
    }

    public Status status() {
        return status;
    }

    public boolean isDead() {
        return status == Status.DEAD;
    }

    /** Whether these alone, by their status or their tracks, leave someone unconscious. */
    public boolean leaveUnconscious(Sheet sheet) {
        return status.isUnconscious() || sheet.game().isKnockedOut(sheet, this);
    }

    public int maxHp(Sheet sheet) {
        return sheet.game().maxHp(sheet, this);
    }

    public int hp(Sheet sheet) {
        return maxHp(sheet) - wounds;
    }

    /** A stat as harm has left it, before conditions and bonuses. */
    public int total(Sheet sheet, Stat stat) {
        return sheet.game().total(sheet, this, stat);
    }

    public int score(Sheet sheet, Ability ability) {
        return total(sheet, ability.stat());
    }

    /** The damage or the drain on an ability; 0 in a game that has none. */
    public int harm(Sheet sheet, Ability ability, Track.Purpose kind) {
        Track track = sheet.game().track(ability, kind);
        return track == null ? 0 : get(track);
    }

    public boolean isDrained(Sheet sheet) {
        return sheet.game().tracks().stream().anyMatch(track -> track.kind() == Track.Purpose.DRAIN && get(track) > 0);
    }

    public Vitals withWounds(long next) {
        return new Vitals((int) Math.max(0, Math.min(next, MOST_WOUNDS)), temporary, low, high, status, watch);
    }

    /** With the wounds that leave these hit points, or none if that is over the maximum. */
    public Vitals withHp(Sheet sheet, long hp) {
        return withWounds(maxHp(sheet) - hp);
    }

    public Vitals withTemporaryHp(int next) {
        return next == temporary ? this : new Vitals(wounds, next, low, high, status, watch);
    }

    /** The value is brought within the track's bounds. */
    public Vitals with(Track track, int value) {
        if (watch != null) {
            watch.read(track);
        }
        return put(track, Math.max(0, Math.min(value, track.most())));
    }

    private Vitals put(Track track, int value) {
        long bits = (long) value << track.shift;
        long others = ~(track.mask << track.shift);
        return track.high
                ? new Vitals(wounds, temporary, low, (high & others) | bits, status, watch)
                : new Vitals(wounds, temporary, (low & others) | bits, high, status, watch);
    }

    public Vitals plus(Track track, int more) {
        if (watch != null && watch.leaveOut(track.bit)) {
            return this;
        }
        int next = stored(track) + more;
        if (watch == null || next < 0 || next > track.most()) {
            return with(track, next);
        }
        watch.follow(track);
        watch.holdsWithin(track, next, track.most() - next);
        return put(track, next);
    }

    /**
     * A copy with each track changed by its difference between {@code from} and {@code to}. The caller must keep it
     * in bounds.
     */
    public Vitals movedAs(Vitals from, Vitals to) {
        return new Vitals(wounds, temporary, low + to.low - from.low, high + to.high - from.high, status, watch);
    }

    public Vitals with(Status next) {
        return next == status ? this : new Vitals(wounds, temporary, low, high, next, watch);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Vitals that
                && wounds == that.wounds
                && temporary == that.temporary
                && low == that.low
                && high == that.high
                && status == that.status;
    }

    @Override
    public int hashCode() {
        long mixed = (low * 0x9e3779b97f4a7c15L + high) * 0xbf58476d1ce4e5b9L
                + (wounds + 1_000_003L * temporary) * 0x94d049bb133111ebL;
        return (int) (mixed >>> 32) + status.name().hashCode();
    }

    @Override
    public String toString() {
        return status + " with " + wounds + " wounds, " + temporary + " temporary, tracks " + Long.toHexString(low)
                + " " + Long.toHexString(high);
    }

    /** Their nonlethal damage; 0 in a game that has none. */
    public int nonlethal(Sheet sheet) {
        Track track = sheet.game().nonlethal();
        return track == null ? 0 : get(track);
    }
}
