package peril.creature;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.stats.DamageTypes;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * Resistances, weaknesses and immunities. An amount is taken off or added; with an amount of 0, damage is halved or doubled.
 *
 * @param immune types of damage, kinds of harm such as {@code disease}, and conditions
 */
public record Defenses(Map<String, Integer> resist, Map<String, Integer> weak, Set<String> immune) {
    static final Defenses NONE = new Defenses(Map.of(), Map.of(), Set.of());

    private static final String RESISTANCE = "-resistance";

    public Defenses {
        resist = Collections.unmodifiableMap(new TreeMap<>(resist));
        weak = Collections.unmodifiableMap(new TreeMap<>(weak));
        immune = Collections.unmodifiableSet(new TreeSet<>(immune));
    }

    /** Reads a list such as {@code fire, poison:5}, or {@code none}. */
    public static Map<String, Integer> amounts(String typed) {
        Map<String, Integer> amounts = new TreeMap<>();
        for (String item : UserText.key(typed).equals("none")
                ? new String[0]
                : UserText.key(typed).split(",", -1)) {
            String[] parts = item.strip().split(" ?[: ] ?", 2);
            if (!DamageTypes.WITH_GROUPS.contains(parts[0])) {
                throw Spelling.unknown("type of damage", parts[0], DamageTypes.WITH_GROUPS);
            }
            if (amounts.put(parts[0], parts.length == 1 ? 0 : UserText.whole(parts[1], "An amount", 1, 1000)) != null) {
                throw new Refusal(Refusal.quote(parts[0]) + " is listed twice.", "Keep one.");
            }
        }
        return amounts;
    }

    /** As {@link #amounts} reads it. */
    public static String typed(Map<String, Integer> amounts) {
        return amounts.entrySet().stream()
                .map(each -> each.getKey() + (each.getValue() == 0 ? "" : ":" + each.getValue()))
                .collect(Collectors.joining(","));
    }

    /** With one more resistance. Of two to one type, the higher amount counts. */
    Defenses resisting(String type, int amount) {
        Map<String, Integer> more = new TreeMap<>(resist);
        more.merge(type, amount, Math::max);
        return new Defenses(more, weak, immune);
    }

    /** Whether any resistance or weakness has an amount or, if {@code withAmount} is false, whether any lacks one. */
    public boolean hasAny(boolean withAmount) {
        return Stream.concat(resist.values().stream(), weak.values().stream())
                .anyMatch(amount -> (amount > 0) == withAmount);
    }

    /** What is left of some damage. Amounts come first, weakness before resistance; then halving, then doubling. */
    public int against(int damage, String type) {
        if (damage == 0 || (resist.isEmpty() && weak.isEmpty() && immune.isEmpty())) {
            return damage;
        }
        int resisted = amount(resist, type);
        int weakness = amount(weak, type);
        long left = Math.max(0, (long) damage + Math.max(0, weakness) - Math.max(0, resisted));
        left = resisted == 0 ? left / 2 : left;
        return isImmune(type) ? 0 : (int) Math.min(Integer.MAX_VALUE, weakness == 0 ? left * 2 : left);
    }

    /** Those that bear on this type, as the log says them. */
    public String say(String type) {
        return isImmune(type)
                ? "immunity"
                : Stream.concat(say("weakness", amount(weak, type)), say("resistance", amount(resist, type)))
                        .collect(Collectors.joining(" and "));
    }

    private static Stream<String> say(String word, int amount) {
        return amount < 0 ? Stream.empty() : Stream.of(word + (amount == 0 ? "" : " " + amount));
    }

    /** The highest of those that cover this type; negative if none does. */
    private static int amount(Map<String, Integer> amounts, String type) {
        int highest = -1;
        for (Map.Entry<String, Integer> each : amounts.entrySet()) {
            if (DamageTypes.covers(each.getKey(), type)) {
                highest = Math.max(highest, each.getValue());
            }
        }
        return highest;
    }

    public boolean isImmune(String word) {
        for (String each : immune) {
            if (DamageTypes.areSame(each, word)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Names the defense that gives this protection, or returns empty. {@code cold-resistance} needs resistance or
     * immunity to cold, and a bare word such as {@code poison} needs immunity.
     */
    String protection(String word, GameSystem game) {
        if (resist.isEmpty() && immune.isEmpty()) {
            return "";
        }
        if (!word.endsWith(RESISTANCE)) {
            return isImmune(word) && game.harm().immunityKeepsOut(word) ? "immunity to " + word : "";
        }
        String type = word.substring(0, word.length() - RESISTANCE.length());
        return isImmune(type) ? "immunity to " + type : amount(resist, type) < 0 ? "" : "resistance to " + type;
    }

    /** "resists fire", "weak to cold 5", "immune to poison". */
    public List<String> phrases() {
        List<String> phrases = new ArrayList<>();
        resist.forEach((type, amount) -> say("resists " + type, amount).forEach(phrases::add));
        weak.forEach((type, amount) -> say("weak to " + type, amount).forEach(phrases::add));
        immune.forEach(word -> phrases.add("immune to " + word));
        return phrases;
    }
}
