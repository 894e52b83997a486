package peril.group;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;

/**
 * One serving of food or of water, worked out from the stores and the eaters' sheets alone.
 *
 * @param stores as it leaves them
 * @param sizes what each eater has
 * @param taken from the stores, in all
 * @param ranOut whether it took the last, or is the first to leave someone short
 */
record Meal(Stores stores, List<Helping.Size> sizes, double taken, boolean ranOut) {
    /** All that a meal follows from. */
    record Table(Stores stores, String group, String thing, boolean counted, List<Sheet> eaters)
            implements Supplier<Meal> {
        @Override
        public Meal get() {
            return of(stores, group, thing, counted, eaters);
        }

        @Override
        @SuppressWarnings(
                "ReferenceEquality") // Sheets are slow to compare, and in the odds equal ones are mostly the same.
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Table that) || eaters.size() != that.eaters.size()) {
                return false;
            }
            for (int i = 0; i < eaters.size(); i++) {
                if (eaters.get(i) != that.eaters.get(i)) {
                    return false;
                }
            }
            return counted == that.counted
                    && thing.equals(that.thing)
                    && group.equals(that.group)
                    && stores.equals(that.stores);
        }

        @Override
        public int hashCode() {
            int hash = thing.hashCode()
                    + stores.lacking().size() * 7
                    + stores.halved().size() * 61;
            for (int i = 0; i < stores.stocks().size(); i++) {
                hash = hash * 127 + (int) (2 * stores.stocks().get(i).count());
            }
            for (int i = 0; i < eaters.size(); i++) {
                hash = hash * 31 + eaters.get(i).id().hashCode();
            }
            return hash;
        }
    }

    /** If the thing is not {@code counted}, each has what they want. */
    static Meal of(Stores stores, String group, String thing, boolean counted, List<Sheet> eaters) {
        List<Shares.Claim> claims = new ArrayList<>(eaters.size());
        for (Sheet sheet : eaters) {
            claims.add(new Shares.Claim(
                    Supply.appetite(sheet, thing),
                    Supply.share(sheet, thing),
                    stores.had(sheet.id(), thing) == Helping.Size.NONE));
        }
        Withdrawal store = new Withdrawal(stores.stocks(), group, thing);
        double supply = store.left();
        double[] shares = Shares.divide(claims, counted ? supply : Double.POSITIVE_INFINITY);

        List<Helping.Size> sizes = new ArrayList<>(eaters.size());
        boolean ranShort = false;
        for (int i = 0; i < shares.length; i++) {
            Helping.Size size = Helping.Size.of(claims.get(i), shares[i]);
            sizes.add(size);
            if (counted) {
                store.take(eaters.get(i).name(), shares[i]);
            }
            ranShort |= size == Helping.Size.NONE
                    ? !claims.get(i).goingWithout() && claims.get(i).wanted() > 0
                    : size == Helping.Size.CUT_TO_HALF
                            && !stores.wentShort(eaters.get(i).id(), thing);
        }
        double taken = supply - store.left();
        Stores after = new Stores(
                store.stocks(),
                noted(stores.lacking(), thing, eaters, sizes, size -> size == Helping.Size.NONE),
                noted(
                        stores.halved(),
                        thing,
                        eaters,
                        sizes,
                        size -> thing.equals(Stores.WATER) ? size.isHalf() : size == Helping.Size.CUT_TO_HALF));
        // To finish what would have perished is not to run out.
        boolean emptied =
                taken > 0 && store.left() == 0 && taken > stores.perishing(group, thing) && after.isOutOf(group, thing);
        return new Meal(after, sizes, taken, ranShort || emptied);
    }

    /**
     * The set, updated so that of these eaters it holds exactly those whose helping passes the test. On most days it is
     * unchanged.
     */
    private static Set<Stores.Lack> noted(
            Set<Stores.Lack> before,
            String thing,
            List<Sheet> eaters,
            List<Helping.Size> sizes,
            Predicate<Helping.Size> such) {
        Set<Stores.Lack> after = null;
        for (int i = 0; i < sizes.size(); i++) {
            boolean wanted = such.test(sizes.get(i));
            if (!wanted && before.isEmpty()) {
                continue;
            }
            Stores.Lack lack = new Stores.Lack(eaters.get(i).id(), thing);
            if (wanted != before.contains(lack)) {
                after = after == null ? new HashSet<>(before) : after;
                if (!after.remove(lack)) {
                    after.add(lack);
                }
            }
        }
        return after == null ? before : after;
    }
}
