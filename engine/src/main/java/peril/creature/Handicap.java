package peril.creature;

/** The points that pain takes from skills and from stat tests. Each game says what they do to its rolls. */
public record Handicap(int skills, int stats) {
    public static final Handicap NONE = new Handicap(0, 0);

    public boolean isNone() {
        return skills == 0 && stats == 0;
    }

    /** Of several the worst applies. */
    Handicap worst(Handicap other) {
        return other.isNone() ? this : new Handicap(Math.max(skills, other.skills), Math.max(stats, other.stats));
    }

    /** Without the part that changes no roll of Peril's. */
    Handicap onRolls() {
        return stats == 0 ? this : new Handicap(skills, 0);
    }

    /** "skills -25, stat tests -1"; empty if there is none. */
    @Override
    public String toString() {
        return (skills == 0 ? "" : "skills -" + skills)
                + (skills == 0 || stats == 0 ? "" : ", ")
                + (stats == 0 ? "" : "stat tests -" + stats);
    }
}
