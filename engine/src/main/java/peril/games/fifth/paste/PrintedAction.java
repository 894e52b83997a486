package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import peril.paste.Affliction;
import peril.text.English;

/**
 * A trait, an action or a reaction, with no markup.
 *
 * @param line where its paragraph starts, from 1; 0 if that is not known
 * @param name without any recharge or cost; may be empty
 * @param text on one line
 * @param offTurn whether the monster uses it outside its own turn
 */
record PrintedAction(int line, String name, String text, boolean offTurn) {
    private static final String VICTIM = "\\b(?:target|creature|humanoid|enemy)s?\\b";

    /** Words that call for a victim's save, or leave something on them. */
    private static final Pattern LASTS = Phrases.of("saving throw ?: ?DC|" + Pattern.quote(FoundryActions.UNKNOWN)
            + " sav|escape DC|DC \\d+ " + Phrases.ABILITY + " sav|" + VICTIM + "[^.]*(?:"
            + "\\b(?:is|are|be|becomes?)(?: also| magically| knocked)? (?:" + Phrases.CONDITION
            + "|swallowed|diseased)(?! by (?:the|its) )"
            + "|(?<!n't |unless the \\w{1,20} )ha(?:s|ve) the " + Phrases.CONDITION
            + "|can't regain|until the (?:start|end) of|hit point maximum|at the start of each"
            + "|starts burning|ignites|catches fire)|attaches to|(?:hit:|catches fire).* until ");

    /** What the monster rolls for itself is no hazard, nor is a boon, or what befalls an object. */
    private static final Pattern NO_VICTIM = Phrases.of(
            "if the target is a flammable object[^.]*|gains [^.]*(?:temporary hit points|bonus)[^.]*|(?<=^|[.,] )"
                    + Phrases.MONSTER + " can, with a successful DC \\d+ " + Phrases.ABILITY + " sav");

    /** Keys that a case never changes, since they mean nothing alone and cannot be removed. */
    private static final Set<String> KEPT = Set.of(
            "dc",
            "fails-by",
            "low",
            "first-save",
            "cures",
            "immune-after",
            "immune-to-all",
            "again",
            "in-turn",
            "reminder");

    private record Row(int line, String name, Map<String, Object> keys) implements Affliction {}

    /** Whether it calls for a save, or leaves something that lasts. */
    boolean isHazard() {
        return new ActionReader(this, Set.of()).reading.isMoreThanDamage()
                || LASTS.matcher(NO_VICTIM.matcher(text).replaceAll("")).find();
    }

    PrintedAction named(String other) {
        return new PrintedAction(line, other, text, offTurn);
    }

    /** Its card has the whole text, so that nothing is lost. */
    Affliction read() {
        ActionReader reader = new ActionReader(this, Set.of());
        Map<String, String> usual = reader.reading.row();
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("kind", "action");
        keys.put("name", name);
        keys.put("text", text);
        keys.putAll(usual);
        Map<String, Object> options = new LinkedHashMap<>();
        reader.switches().forEach((each, words) -> options.put(option(each), option(each, words)));
        keys.put("options", options);
        keys.put("cases", cases(List.copyOf(reader.switches().keySet()), usual));
        return new Row(line, name, keys);
    }

    /** A case for each combination of the switches, with the keys that differ from the usual reading. */
    private List<Map<String, Object>> cases(List<Switch> switches, Map<String, String> usual) {
        List<Map<String, Object>> cases = new ArrayList<>();
        for (int bits = 1; bits < 1 << switches.size(); bits++) {
            Set<Switch> thrown = EnumSet.noneOf(Switch.class);
            Map<String, String> when = new LinkedHashMap<>();
            for (int i = 0; i < switches.size(); i++) {
                Switch each = switches.get(i);
                boolean isThrown = (bits & 1 << i) != 0;
                if (isThrown) {
                    thrown.add(each);
                }
                when.put(option(each), value(each, isThrown));
            }
            Map<String, String> row = new ActionReader(this, thrown).reading.row();
            Map<String, Object> changed = new LinkedHashMap<>(Map.of("when", when));
            usual.forEach((key, value) -> {
                // Otherwise, words that depended on the omitted part would come back as a reminder.
                boolean kept = KEPT.contains(key) || (key.equals("failure-reminder") && row.containsKey(key));
                if (!kept && !value.equals(row.get(key))) {
                    changed.put(key, row.getOrDefault(key, "none"));
                }
            });
            row.forEach((key, value) -> {
                if (!usual.containsKey(key) && !key.endsWith("reminder")) {
                    changed.put(key, value);
                }
            });
            cases.add(changed);
        }
        return cases;
    }

    private static String option(Switch each) {
        return switch (each) {
            case EXEMPT -> "exempt";
            case STANDING -> "attack";
            case OTHER_DAMAGE -> "other-damage";
            case GRAPPLE -> "grapple";
        };
    }

    private static String value(Switch each, boolean thrown) {
        return each == Switch.STANDING ? (thrown ? "standing" : "charging") : (thrown ? "yes" : "no");
    }

    private static Map<String, Object> option(Switch each, String words) {
        Map<String, Object> option = new LinkedHashMap<>();
        if (each == Switch.STANDING) {
            option.put("choices", List.of(value(each, false), value(each, true)));
            option.put("default", value(each, false));
        } else {
            option.put("type", "flag");
        }
        option.put(
                "help",
                switch (each) {
                    case EXEMPT -> "Spare them what holds only if " + words + ".";
                    case GRAPPLE -> "It grapples in place of dealing damage (" + words + ").";
                    case STANDING -> "Whether " + words + ".";
                    case OTHER_DAMAGE -> English.capital(words) + ".";
                });
        return option;
    }
}
