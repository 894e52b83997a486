package peril.dice;

/** What a die must show. */
public record Check(Kind kind, int modifier, int dc) {
    /** How a face is judged. */
    public enum Kind {
        /** A d20 on which 1 fails and 20 succeeds. */
        SAVE,
        /** A save with natural rolls ruled out. */
        PLAIN_SAVE,
        /** A d20 skill or ability check. */
        CHECK,
        /** A d100 at or under the DC. */
        PERCENT
    }

    public Dice die() {
        return kind == Kind.PERCENT ? Dice.D100 : Dice.D20;
    }

    public boolean isSave() {
        return kind == Kind.SAVE || kind == Kind.PLAIN_SAVE;
    }

    /** Whether this face settles the matter whatever is added to it. */
    public boolean isNatural(int face) {
        return kind == Kind.SAVE && (face == 1 || face == 20);
    }

    public boolean passes(int face, int boost) {
        if (kind == Kind.PERCENT) {
            return face + boost <= dc;
        }
        return isNatural(face) ? face == 20 : face + modifier + boost >= dc;
    }

    /** How many of the die's faces pass. */
    public int passingFaces() {
        return switch (kind) {
            case PERCENT -> Math.max(0, Math.min(100, dc));
            case SAVE -> Math.max(1, Math.min(19, 21 + modifier - dc));
            case PLAIN_SAVE, CHECK -> Math.max(0, Math.min(20, 21 + modifier - dc));
        };
    }

    /** "needs 7", "cannot fail" or "cannot pass". */
    public String needs() {
        int passing = passingFaces();
        if (passing == 0 || passing == die().most()) {
            return passing == 0 ? "cannot pass" : "cannot fail";
        }
        return "needs " + (kind == Kind.PERCENT ? passing + " or less" : Integer.toString(21 - passing));
    }
}
