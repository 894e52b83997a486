package peril.dice;

/** How much a player may know of something that befalls their character. */
public enum Secrecy {
    /** Nothing at all. */
    HIDDEN,
    /** The player is told the symptoms and damage of an illness, but not its name. */
    SYMPTOMS,
    /** Like {@link #SYMPTOMS}, for something that is not an illness, such as a fall or a poison. */
    UNEXPLAINED,
    NAMED;

    /** What a player calls an illness that has not been named. */
    public static final String UNNAMED = "an illness";

    /** What a player calls any other hazard that has not been named. */
    public static final String UNKNOWN = "something unknown";

    public String name(String cause, boolean forGm) {
        return forGm || this == NAMED ? cause.replace('-', ' ') : this == UNEXPLAINED ? UNKNOWN : UNNAMED;
    }
}
