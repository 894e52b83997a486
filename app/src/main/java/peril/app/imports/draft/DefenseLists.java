package peril.app.imports.draft;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.UserText;

/** Resistances, weaknesses and immunities, by type. A list that the file does not speak of is left as it is. */
public final class DefenseLists {
    private static final Pattern SEPARATOR = Pattern.compile("[,;](?![^(]{0,200}\\))| and (?![^(]{0,200}\\))");
    private static final Pattern WITH_AMOUNT = Pattern.compile("(\\D{1,40}?)[ :(]{1,2}(\\d{1,4})\\)?");

    private static final List<String> PHYSICAL = List.of("bludgeoning", "piercing", "slashing");

    private final Map<Defense, Map<String, Integer>> lists = new EnumMap<>(Defense.class);

    /** Says that the file gives every list, even those that it leaves empty. */
    public void complete() {
        List.of(Defense.values()).forEach(this::list);
    }

    /** The amount is 0 in a game whose resistances have none. Of two, the higher counts. */
    public void add(Defense defense, String type, int amount) {
        for (String each : type.equals("physical") && amount > 0 ? PHYSICAL : List.of(UserText.key(type))) {
            list(defense).merge(each, amount, Math::max);
        }
    }

    /** From a list as it is printed: "cold 5, fire 10 and poison". */
    public void addAll(Defense defense, String printed) {
        list(defense);
        for (String part : SEPARATOR.split(printed, -1)) {
            String entry = UserText.key(part).replaceAll("^and |\\.$", "");
            Matcher amount = WITH_AMOUNT.matcher(entry);
            if (amount.matches()) {
                add(defense, amount.group(1), Integer.parseInt(amount.group(2)));
            } else if (!List.of("", "-", "none").contains(entry)) {
                add(defense, entry, 0);
            }
        }
    }

    private Map<String, Integer> list(Defense defense) {
        return lists.computeIfAbsent(defense, first -> new LinkedHashMap<>());
    }

    /** Each entry as its option takes it: "fire" or "fire:5". */
    public Map<Defense, List<String>> entries() {
        Map<Defense, List<String>> entries = new EnumMap<>(Defense.class);
        lists.forEach((defense, types) -> entries.put(
                defense,
                types.entrySet().stream()
                        .map(type -> type.getKey() + (type.getValue() == 0 ? "" : ":" + type.getValue()))
                        .toList()));
        return entries;
    }
}
