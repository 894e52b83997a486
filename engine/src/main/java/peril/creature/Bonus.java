package peril.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import peril.dice.Span;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A bonus or penalty, or with a value of 0 advantage or disadvantage. One that is rolled has the value 0 until it is.
 * {@code name} may be empty.
 */
public record Bonus(Target target, int value, String type, String name, BonusTerms terms) {
    public static final String UNTYPED = "untyped";
    public static final String ADVANTAGE = "advantage";
    public static final String DISADVANTAGE = "disadvantage";
    public static final int LARGEST = 1000;

    private static final Set<String> ADDING =
            Set.of(UNTYPED, "circumstance", "dodge", "synergy", ADVANTAGE, DISADVANTAGE);

    public Bonus(Target target, int value, String type, String name) {
        this(target, value, type, name, BonusTerms.PLAIN);
    }

    /** Resistance to a type of damage, by an amount, or with 0 by half. */
    public static Bonus resisting(String damageType, int amount) {
        return new Bonus(new Target(Target.RESISTANCE, damageType), amount, UNTYPED, "");
    }

    /** Reads a number, dice, {@code advantage} or {@code disadvantage}; {@code what} names it in a refusal. */
    public static Bonus parse(Target target, String amount, String what, String type, String name) {
        String word = UserText.key(amount);
        if (Span.isRolled(word)) {
            if (target.roll().equals(Target.POISON_RESISTANCE)) {
                throw new Refusal("Poison resistance is not rolled, so it takes no dice.", "Give a number.");
            }
            return new Bonus(target, 0, type, name, BonusTerms.rolling(amount));
        }
        return word.equals(ADVANTAGE) || word.equals(DISADVANTAGE)
                ? new Bonus(target, 0, word, name)
                : new Bonus(target, UserText.whole(amount, what, -LARGEST, LARGEST), type, name);
    }

    public Bonus named(String next) {
        return new Bonus(target, value, type, next, terms);
    }

    public Bonus with(BonusTerms next) {
        return new Bonus(target, value, type, name, next);
    }

    /** A copy that is used up by the first roll that it helps. */
    public Bonus once() {
        if (target.roll().equals(Target.POISON_RESISTANCE)) {
            throw new Refusal(
                    "Poison resistance is not rolled, so no roll could spend this.", "Give it a time instead.");
        }
        return with(terms.with(BonusTerms.Use.ONCE));
    }

    /** The bonus as its player believes it to be. If a secret roll used it up, they think that they still have it. */
    public Bonus asKnown() {
        return isSpent() ? once() : this;
    }

    public boolean isSpent() {
        return terms.use() == BonusTerms.Use.SPENT;
    }

    /** Whether it always counts and has no dice: a plain number, advantage or disadvantage. */
    @SuppressWarnings("ReferenceEquality") // Nearly all have the one constant, and every roll asks.
    public boolean isPlain() {
        return terms == BonusTerms.PLAIN || terms.equals(BonusTerms.PLAIN);
    }

    public boolean isResistance() {
        return target.roll().equals(Target.RESISTANCE);
    }

    /** Whether it is advantage or disadvantage. */
    public boolean isEdge() {
        return value == 0 && terms.dice() == null && (type.equals(ADVANTAGE) || type.equals(DISADVANTAGE));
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
        String amount = terms.dice() == null ? English.signed(value) : terms.sayDice();
        return (isResistance()
                        ? "resistance " + (value == 0 ? "" : value + " ") + "to " + target.against()
                        : (isEdge() ? type + " on " : amount + (type.equals(UNTYPED) ? "" : " " + type) + " to ")
                                + target)
                + (terms.use() == BonusTerms.Use.ALWAYS ? "" : " once")
                + (name.isEmpty() ? "" : " (" + name + ")");
    }
}
