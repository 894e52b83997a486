package peril.hazard.mechanism;

/** What a failed save against a further dose of a {@link Staged} hazard does. */
public enum AnotherDose {
    NOTHING,
    /** After the onset, the stage rises at once, as for a failed save. The time of the next save does not change. */
    WORSENS,
    /** The same, and during the onset it raises the stage to come. */
    ADDS,
    /** The longest duration starts again. */
    EXTENDS;

    String say() {
        return switch (this) {
            case NOTHING -> "does nothing";
            case WORSENS -> "after the onset, a failed save raises the stage";
            case ADDS -> "a failed save raises the stage";
            case EXTENDS -> "a failed save starts the maximum duration again";
        };
    }
}
