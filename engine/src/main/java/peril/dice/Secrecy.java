package peril.dice;

/** How much a player may know of something that befalls their character. */
public enum Secrecy {
    /** Nothing at all. */
    HIDDEN,
    /** Symptoms and damage, but not the name. */
    SYMPTOMS,
    NAMED;

    /** What a player calls an affliction that has not been named. */
    public static final String UNNAMED = "an illness";

    public String name(String cause, boolean forGm) {
        return forGm || this == NAMED ? cause.replace('-', ' ') : UNNAMED;
    }
}
