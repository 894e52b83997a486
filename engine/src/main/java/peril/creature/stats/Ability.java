package peril.creature.stats;

import java.util.List;
import java.util.Optional;
import peril.text.UserText;

/** The six abilities that the d20 family of games share. */
public enum Ability {
    STR("Str", "strength"),
    DEX("Dex", "dexterity"),
    CON("Con", "constitution"),
    INT("Int", "intelligence"),
    WIS("Wis", "wisdom"),
    CHA("Cha", "charisma");

    public static final List<Ability> ALL = List.of(values());
    public static final int AVERAGE = 10;

    private final String label;
    private final String fullName;
    private final String damagePurpose;
    private final String drainPurpose;

    Ability(String label, String fullName) {
        this.label = label;
        this.fullName = fullName;
        this.damagePurpose = label + " damage";
        this.drainPurpose = label + " drain save";
    }

    public static int modifier(int score) {
        return score / 2 - 5;
    }

    public static Optional<Ability> named(String typed) {
        String key = UserText.key(typed);
        return ALL.stream()
                .filter(each -> each.fullName.equals(key) || each.name().equalsIgnoreCase(key))
                .findFirst();
    }

    public static Ability parse(String typed) {
        return named(typed).orElseGet(() -> UserText.choice(typed, "ability", values()));
    }

    /** The score on a sheet. */
    public Stat stat() {
        return switch (this) {
            case STR -> Stat.STR;
            case DEX -> Stat.DEX;
            case CON -> Stat.CON;
            case INT -> Stat.INT;
            case WIS -> Stat.WIS;
            case CHA -> Stat.CHA;
        };
    }

    public String label() {
        return label;
    }

    /** What the roll of its damage is called. */
    public String damagePurpose() {
        return damagePurpose;
    }

    /** What the save against its drain is called. */
    public String drainPurpose() {
        return drainPurpose;
    }
}
