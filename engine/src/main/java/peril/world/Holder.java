package peril.world;

import peril.creature.Sheet;
import peril.group.Stores;

/** Where a stock lies: with a character, by name, or in a group's common store. */
public record Holder(String bearer, String group) {
    public static Holder of(Sheet sheet) {
        return new Holder(sheet.name(), sheet.group());
    }

    static Holder of(Stores.Stock stock) {
        return new Holder(stock.bearer(), stock.group());
    }

    public static Holder common(String group) {
        return new Holder(Stores.COMMON, group);
    }

    public boolean isCommon() {
        return bearer.equals(Stores.COMMON);
    }

    /** For the GM, as a player is not told the names of groups. */
    public String say() {
        return isCommon() ? "the common store of " + group : bearer;
    }
}
