package peril.dice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.text.English;

/** A roll of which only the {@link Grade} matters. Its dice may be several, as {@code 2d20kh1} is for advantage. */
public record Check(Role role, Dice dice, int modifier, int dc, Grading grading) {
    /** What it is rolled for, which decides how it is named and who is asked to roll it. */
    public enum Role {
        SAVE,
        /** A skill or ability check that resists a hazard. */
        CHECK,
        /** A check that only helps: Survival, or a healer's. */
        HELP,
        /** A skill or ability check that someone sets out to make. */
        TASK,
        /** Like {@link #TASK}, but the total matters as well as the grade. */
        MEASURED,
        /** Whether something happens at all. */
        CHANCE
    }

    /** A throw that earns one grade, and the chance of that grade. */
    public record Result(int shown, double chance) {}

    public static Check percent(int chance) {
        return new Check(Role.CHANCE, Dice.D100, 0, chance, Grading.UNDER);
    }

    /** A check such as "2 in 6", which passes if the die shows {@code chance} or less. */
    public static Check chance(int chance, int sides) {
        return new Check(Role.CHANCE, Dice.die(sides), 0, chance, Grading.UNDER);
    }

    /** Whether this throw counts for more than its number. */
    public boolean isNatural(int shown) {
        return grading.naturals() != Grading.Naturals.ORDINARY
                && ((shown == dice.least() && grading.naturals() != Grading.Naturals.BEST_SUCCEEDS)
                        || shown == dice.most());
    }

    public Grade grade(int shown, int boost) {
        long over = (long) shown + modifier + boost - dc;
        Grade plain = grading.byMargin(grading.under() ? -over : over);
        return isNatural(shown) ? grading.natural(plain, (shown == dice.most()) != grading.under()) : plain;
    }

    public boolean passes(int shown, int boost) {
        return grade(shown, boost).passes();
    }

    /**
     * One result for each grade that can come up, best first. A {@link Role#MEASURED} check has one for each total
     * instead.
     */
    public List<Result> results() {
        Spread spread = dice.spread();
        if (role == Role.MEASURED) {
            return IntStream.range(0, spread.size())
                    .mapToObj(i -> new Result(spread.total(i), spread.chance(i)))
                    .toList();
        }
        Map<Grade, Result> byGrade = new TreeMap<>(Comparator.<Grade>reverseOrder());
        for (int i = 0; i < spread.size(); i++) {
            byGrade.merge(
                    grade(spread.total(i), 0),
                    new Result(spread.total(i), spread.chance(i)),
                    (first, next) -> new Result(first.shown, first.chance + next.chance));
        }
        return byGrade.size() == 1 ? List.of(new Result(dice.least(), 1)) : List.copyOf(byGrade.values());
    }

    /** What it is rolled against: "DC 14". A roll under a score has no DC, so its dice stand in. */
    public String sayTarget() {
        return grading.under() ? dice.toString() : "DC " + dc;
    }

    /** What is added to the throw: "+7". Empty for a roll under a score, where the modifier moves the score. */
    public String sayModifier() {
        return grading.under() ? "" : English.signed(modifier);
    }

    /** "DC 14, +7", or "3d6". */
    public String terms() {
        return sayTarget() + (grading.under() ? "" : ", " + sayModifier());
    }

    /** "needs 7", "cannot fail" or "cannot pass". */
    public String needs() {
        int[] passing = IntStream.rangeClosed(dice.least(), dice.most())
                .filter(shown -> passes(shown, 0))
                .toArray();
        if (passing.length == 0 || passing.length > dice.most() - dice.least()) {
            return passing.length == 0 ? "cannot pass" : "cannot fail";
        }
        return "needs " + (grading.under() ? passing[passing.length - 1] + " or less" : Integer.toString(passing[0]));
    }

    /** The faces that are critical, in a game of four degrees: "critical success from 17, critical failure up to 2". Otherwise empty. */
    public String criticals() {
        if (grading.criticalSuccess() == 0) {
            return "";
        }
        StringJoiner said = new StringJoiner(", ");
        faces(Grade.CRITICAL_SUCCESS)
                .min()
                .ifPresent(face -> said.add("critical success " + (face == dice.most() ? "on " : "from ") + face));
        faces(Grade.CRITICAL_FAILURE)
                .max()
                .ifPresent(face -> said.add("critical failure " + (face == dice.least() ? "on " : "up to ") + face));
        return said.toString();
    }

    private IntStream faces(Grade grade) {
        return IntStream.rangeClosed(dice.least(), dice.most()).filter(shown -> grade(shown, 0) == grade);
    }

    /** With advantage or disadvantage, which of two dice counts: "higher" or "lower". Otherwise empty. */
    public String keeps() {
        return dice.keepsOne(true) ? "higher" : dice.keepsOne(false) ? "lower" : "";
    }

    // Written by hand because a record's generated equals is slow until the JVM warms up, and the solver calls it at
    // once.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Check that
                && modifier == that.modifier
                && dc == that.dc
                && role == that.role
                && dice.equals(that.dice)
                && Objects.equals(grading, that.grading);
    }

    @Override
    public int hashCode() {
        return modifier * 1021 + dc;
    }
}
