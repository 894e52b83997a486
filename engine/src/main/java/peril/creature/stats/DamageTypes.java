package peril.creature.stats;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The types that damage may have. Games name some of them differently, and a hazard may cross from one to another. */
public final class DamageTypes {
    public static final List<String> ALL = List.of(
            "acid",
            "bleed",
            "bludgeoning",
            "cold",
            "electricity",
            "fire",
            "force",
            "lightning",
            "mental",
            "necrotic",
            "negative",
            "piercing",
            "poison",
            "positive",
            "psychic",
            "radiant",
            "slashing",
            "sonic",
            "spirit",
            "thunder",
            "vitality",
            "void");

    /** Damage that some games count apart from wounds. It is no type that can be resisted. */
    public static final String NONLETHAL = "nonlethal";

    private static final String EVERY = "all";
    private static final String PHYSICAL = "physical";
    private static final List<String> PHYSICAL_TYPES = List.of("bleed", "bludgeoning", "piercing", "slashing");
    /** What a resistance or a weakness may name. */
    public static final List<String> WITH_GROUPS =
            Stream.concat(Stream.of(EVERY, PHYSICAL), ALL.stream()).toList();

    private static final Map<String, String> SAME = Map.of(
            "lightning", "electricity",
            "thunder", "sonic",
            "psychic", "mental",
            "necrotic", "void",
            "negative", "void",
            "positive", "vitality");

    private DamageTypes() {}

    /** Whether a resistance or weakness of this name meets damage of that type, which may be empty. */
    public static boolean covers(String name, String type) {
        return name.equals(EVERY) || (name.equals(PHYSICAL) ? PHYSICAL_TYPES.contains(type) : areSame(name, type));
    }

    public static boolean areSame(String one, String other) {
        return SAME.getOrDefault(one, one).equals(SAME.getOrDefault(other, other));
    }
}
