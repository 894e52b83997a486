package peril.route;

/** Why a group stands still in the hours of its march. {@code who} is a name, if the reason is one member's. */
public record Halt(Reason reason, String who) {
    /** The first that holds is the one given. */
    public enum Reason {
        NOBODY,
        FIGHT,
        DYING,
        OUTNUMBERED,
        RESTING,
        SHELTERED
    }

    /** As it follows "because". */
    @Override
    public String toString() {
        return switch (reason) {
            case NOBODY -> "nobody is left to march";
            case FIGHT -> "there is a fight";
            case DYING -> who + " is dying";
            case OUTNUMBERED -> "too few can walk to carry the rest";
            case RESTING -> who + " is resting";
            case SHELTERED -> who + " is in shelter";
        };
    }
}
