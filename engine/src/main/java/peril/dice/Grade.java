package peril.dice;

/** How well a check went, from worst to best. A game without degrees uses only the middle two. */
public enum Grade {
    CRITICAL_FAILURE("critical failure"),
    FAILURE("fails"),
    SUCCESS("succeeds"),
    CRITICAL_SUCCESS("critical success");

    private final String words;

    Grade(String words) {
        this.words = words;
    }

    public boolean passes() {
        return this == SUCCESS || this == CRITICAL_SUCCESS;
    }

    /** 2 for a critical result either way, and otherwise 1. */
    public int degrees() {
        return this == CRITICAL_FAILURE || this == CRITICAL_SUCCESS ? 2 : 1;
    }

    Grade better() {
        return this == CRITICAL_FAILURE ? FAILURE : this == FAILURE ? SUCCESS : CRITICAL_SUCCESS;
    }

    Grade worse() {
        return this == CRITICAL_SUCCESS ? SUCCESS : this == SUCCESS ? FAILURE : CRITICAL_FAILURE;
    }

    /**
     * The words that end a line of the log. A game with no critical successes does not use the word "critical" for
     * failures.
     */
    public String say(Grading grading) {
        if (degrees() == 1 || grading.criticalSuccess() > 0) {
            return words;
        }
        return passes()
                ? SUCCESS.words
                : grading.criticalFailure() == 0 ? FAILURE.words : "fails by " + grading.criticalFailure() + " or more";
    }
}
