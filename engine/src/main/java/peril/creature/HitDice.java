package peril.creature;

/** The dice that a character spends on healing in a short rest. */
public interface HitDice {
    int sides(Sheet sheet);

    /** How many they have when none is spent. */
    int most(Sheet sheet);

    int left(Sheet sheet, Vitals vitals);

    Vitals withLeft(Sheet sheet, Vitals vitals, int left);

    /** Whether they are hurt enough to spend one without being told to. */
    boolean isWorthSpending(Body body);

    /** Rolls one, of which they have at least one left, and heals by it. */
    void spend(Body body);

    /** "1 Hit Die", "3 Hit Dice". */
    static String count(int dice) {
        return dice == 1 ? "1 Hit Die" : dice + " Hit Dice";
    }
}
