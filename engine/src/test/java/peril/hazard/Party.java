package peril.hazard;

import peril.Table;

/** The sheets that most scenes use. */
public final class Party {
    public static final String SCOUT = "add Scout --level 3 --hp 22 --con 13 --fort 3 --survival 6";
    public static final String DOC = "add Doc --level 2 --hp 14";
    public static final String DRIFTER = "add Drifter --system special --hp 45 --endurance 2";
    /** Saves at +0, and outlasts any row of a table. */
    public static final String OX =
            "add Ox --hp 900 --str 201 --dex 201 --con 201 --int 201 --wis 201 --fort 0 --reflex 0 --survival 0";

    private Party() {}

    public static Table of(String... lines) {
        return Table.with(String.join("\n", lines));
    }

    public static Table scout() {
        return of(SCOUT);
    }

    /** Con 13 and -3 hit points, having just fallen. */
    public static Table dyingScout() {
        return scout().play("damage Scout 25");
    }
}
