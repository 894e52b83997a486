package peril.creature.stats;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.text.UserText;

/** A small number from 0 up that dice change, such as Con damage or exhaustion. A game declares its own in a {@link Layout}. */
public final class Track {
    /** How it is shown, and how the GM sets it. */
    public enum Purpose {
        /** Harm to an ability that heals. It is an option of {@code set}. */
        DAMAGE,
        /** Harm to an ability that does not heal. It is an option of {@code set}. */
        DRAIN,
        /** The value of the condition that has its id. */
        CONDITION,
        /** A count that is shown as pips. It is an option of {@code set}. */
        COUNTER,
        /** A running total of harm, which is shown among the values. It is an option of {@code set}. */
        TOTAL,
        /** What the rules remember for themselves. */
        INTERNAL
    }

    /** Gives each of a game's tracks its own bits of {@link Vitals}. */
    public static final class Layout {
        private final List<Track> tracks = new ArrayList<>();
        private int used;

        public Track add(String id, String label, Purpose kind, int most) {
            return add(id, label, kind, most, null);
        }

        /** Damage or drain to an ability. */
        public Track add(Ability ability, Purpose kind, int most) {
            String harm = UserText.word(kind);
            return add(ability.stat().id() + "-" + harm, ability.label() + " " + harm, kind, most, ability);
        }

        private Track add(String id, String label, Purpose kind, int most, @Nullable Ability ability) {
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(most);
            int first = used < Long.SIZE && used + bits > Long.SIZE ? Long.SIZE : used;
            used = first + bits;
            if (used > 2 * Long.SIZE) {
                throw new IllegalStateException("A game's tracks must fit in 128 bits");
            }
            Track track = new Track(id, label, kind, most, ability, first, bits, tracks.size());
            tracks.add(track);
            return track;
        }

        public List<Track> tracks() {
            return List.copyOf(tracks);
        }
    }

    private final String id;
    private final String label;
    private final Purpose kind;
    private final int most;
    private final @Nullable Ability ability;

    public final boolean high;
    public final int shift;
    public final long mask;

    /** Its bit in a set of tracks. Tracks after the 64th have none, so the odds never leave them out. */
    public final long bit;

    private Track(
            String id,
            String label,
            Purpose kind,
            int most,
            @Nullable Ability ability,
            int first,
            int bits,
            int index) {
        this.id = id;
        this.label = label;
        this.kind = kind;
        this.most = most;
        this.ability = ability;
        this.high = first >= Long.SIZE;
        this.shift = first % Long.SIZE;
        this.mask = (1L << bits) - 1;
        this.bit = index < Long.SIZE ? 1L << index : 0;
    }

    /** As it is typed and stored. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public Purpose kind() {
        return kind;
    }

    public int most() {
        return most;
    }

    /** The ability that it harms, if it is damage or drain. */
    @Nullable
    public Ability ability() {
        return ability;
    }

    public boolean isSetOption() {
        return kind != Purpose.CONDITION && kind != Purpose.INTERNAL;
    }

    @Override
    public String toString() {
        return id;
    }
}
