package peril.app.imports.draft;

/** How well something in a file fits a game. */
public enum Fit {
    /** It shows that it is of this game. */
    SURE,
    /** It could be of this game, and perhaps of others. */
    POSSIBLE,
    NO;

    public static Fit sureIf(boolean shown) {
        return shown ? SURE : NO;
    }

    public static Fit possibleIf(boolean possible) {
        return possible ? POSSIBLE : NO;
    }
}
