package peril.odds.walk;

import peril.dice.Answer;
import peril.dice.Question;

/**
 * One creature's luck in one trial. Each draw follows from the trial, the creature, the instant, and how many draws
 * came before it in that instant. So it does not matter which thread plays a trial, or in what order creatures take
 * their steps; and two plans meet the same luck for as long as they are alike.
 */
public final class KeyedDice {
    // Odd constants with well-spread bits, which keep the parts of a key apart.
    private static final long PER_DRAW = 0x9e3779b97f4a7c15L;
    private static final long PER_SECOND = 0xd1342543de82ef95L;

    private final long owner;
    private long seed;

    /** The key of the latest draw, and the latest instant that has had one. */
    public long key;

    public long instant;

    public KeyedDice(String id) {
        this.owner = id.chars().asLongStream().reduce(PER_DRAW, (hash, letter) -> bits(hash + letter));
    }

    /** What all the dice of one trial begin from. */
    public static long ofTrial(long seed, long trial) {
        return bits(bits(seed + PER_DRAW) + trial * PER_DRAW);
    }

    public void begin(long trial) {
        seed = bits(trial ^ owner);
        instant = Long.MIN_VALUE;
    }

    /** The key that a draw at this instant would have. */
    long peek(long at) {
        return at > instant ? seed + at * PER_SECOND : key + PER_DRAW;
    }

    /** Makes the draw whose key {@link #peek} gave. */
    void take(long at, long peeked) {
        key = peeked;
        instant = Math.max(instant, at);
    }

    /** 64 random bits. */
    public long draw(long at) {
        take(at, peek(at));
        return bits(key);
    }

    /** Rolls for rules that are run outside any chain. Scaling 32 bits is off by at most one part in four million. */
    public Answer answer(Question question, long at) {
        return Answer.of(question.dice().roll(sides -> 1 + (int) (((draw(at) >>> 32) * sides) >>> 32)));
    }

    /** The random bits of a key, by the finalizer of SplitMix64. */
    public static long bits(long key) {
        long mixed = (key ^ (key >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
