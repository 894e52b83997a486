package peril.creature;

/** One blow as it lands, part by part. Games differ in what they make of several kinds of damage at once. */
public final class Hit {
    private final boolean sudden;
    private final boolean critical;
    private int largest;
    private long total;
    private long absorbed;
    private long nonlethal;
    private long pastZero;
    private boolean foundThemDown;

    /**
     * @param sudden whether it lands all at once, unlike harm that builds up
     * @param critical whether it is a critical hit, or comes of the creature's own critical failure
     */
    public Hit(boolean sudden, boolean critical) {
        this.sudden = sudden;
        this.critical = critical;
    }

    /** Counts a part that is about to land on a creature with these hit points. */
    public void add(int amount, int hp) {
        foundThemDown = total > 0 && hp <= 0;
        largest = Math.max(largest, amount);
        total += amount;
        pastZero += Math.max(0, amount - Math.max(0, hp));
    }

    /** Counts damage that temporary hit points have taken. */
    public void absorb(int amount) {
        absorbed += amount;
    }

    public void addNonlethal(int amount) {
        nonlethal += amount;
    }

    /** All the damage, with what temporary hit points took. */
    public long taken() {
        return lethal() + nonlethal;
    }

    /** The same, without any that is nonlethal. */
    public long lethal() {
        return total + absorbed;
    }

    public boolean isSudden() {
        return sudden;
    }

    public boolean isCritical() {
        return critical;
    }

    public int largestPart() {
        return largest;
    }

    public long total() {
        return total;
    }

    /** The damage left over once hit points reached 0. */
    public long pastZero() {
        return pastZero;
    }

    /** Whether an earlier part of this same blow has already left the creature at 0. */
    public boolean hasFelled() {
        return foundThemDown;
    }
}
