package peril.dice;

/** How much a player may know of something that befalls their character. */
public enum Secrecy {
    /** Nothing at all. */
    HIDDEN,
    /** Symptoms and damage of an illness, but not its name. */
    SYMPTOMS,
    /** The same of what is no illness, such as a fall or a poison. */
    UNEXPLAINED,
    NAMED;

    /** What a player calls an illness that has not been named. */
    public static final String UNNAMED = "an illness";

    /** What they call anything else that has not. */
    public static final String UNKNOWN = "something unknown";

    public String name(String cause, boolean forGm) {
        return forGm || this == NAMED ? cause.replace('-', ' ') : this == UNEXPLAINED ? UNKNOWN : UNNAMED;
    }
}
