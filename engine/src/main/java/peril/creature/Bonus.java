package peril.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import peril.text.English;
import peril.text.UserText;

/** A bonus or penalty, or with a value of 0 advantage or disadvantage. {@code name} may be empty. */
public record Bonus(Target target, int value, String type, String name) {
    public static final String UNTYPED = "untyped";
    public static final String ADVANTAGE = "advantage";
    public static final String DISADVANTAGE = "disadvantage";
    public static final int LARGEST = 1000;

    private static final Set<String> ADDING =
            Set.of(UNTYPED, "circumstance", "dodge", "synergy", ADVANTAGE, DISADVANTAGE);

    /** Reads a number, {@code advantage} or {@code disadvantage}; {@code what} names it in a refusal. */
    public static Bonus parse(Target target, String amount, String what, String type, String name) {
        String word = UserText.key(amount);
        return word.equals(ADVANTAGE) || word.equals(DISADVANTAGE)
                ? new Bonus(target, 0, word, name)
                : new Bonus(target, UserText.whole(amount, what, -LARGEST, LARGEST), type, name);
    }

    /** Whether it is advantage or disadvantage. */
    public boolean isEdge() {
        return value == 0 && (type.equals(ADVANTAGE) || type.equals(DISADVANTAGE));
    }

    /** All penalties, all of the types that add, and the best of each other type. */
    static List<Bonus> bestOfEachType(List<Bonus> bonuses) {
        return strongest(bonuses, bonus -> bonus.value < 0 || ADDING.contains(bonus.type));
    }

    /** Those that always add, and of the rest the best bonus and the worst penalty of each type. */
    public static List<Bonus> strongest(List<Bonus> bonuses, Predicate<Bonus> adds) {
        List<Bonus> counted = new ArrayList<>();
        for (Bonus bonus : bonuses) {
            bonus.joins(counted, adds);
        }
        return counted;
    }

    private void joins(List<Bonus> counted, Predicate<Bonus> adds) {
        for (int i = 0; !adds.test(this) && i < counted.size(); i++) {
            Bonus rival = counted.get(i);
            if (!adds.test(rival) && rival.type.equals(type) && (rival.value < 0) == (value < 0)) {
                counted.set(i, Math.abs(value) > Math.abs(rival.value) ? this : rival);
                return;
            }
        }
        counted.add(this);
    }

    /** As it appears in a sum: "+4 cold gear". */
    public String inSum() {
        return English.signed(value) + " "
                + (!name.isEmpty() ? name : type.equals(UNTYPED) ? (value < 0 ? "penalty" : "bonus") : type);
    }

    @Override
    public String toString() {
        return (isEdge() ? type + " on " : English.signed(value) + (type.equals(UNTYPED) ? "" : " " + type) + " to ")
                + target
                + (name.isEmpty() ? "" : " (" + name + ")");
    }
}
