package peril.group;

/**
 * Whose fates a group's course makes depend on one another's dice.
 *
 * @param why as the GM is told it, like "they share counted stores"
 */
public record Tie(Reach reach, String why) {
    public static final Tie NONE = new Tie(Reach.NOBODY, "");

    public enum Reach {
        NOBODY,
        /** It ties nobody to anyone else, but each whom it covers must be played together with their group's agenda. */
        EACH_ALONE,
        MEMBERS,
        /** Those in other groups too. */
        EVERYONE
    }

    public static Tie members(String why) {
        return new Tie(Reach.MEMBERS, why);
    }

    public static Tie everyone(String why) {
        return new Tie(Reach.EVERYONE, why);
    }
}
