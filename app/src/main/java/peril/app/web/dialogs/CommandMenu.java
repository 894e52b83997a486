package peril.app.web.dialogs;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import peril.app.campaign.line.GameOptions;
import peril.app.campaign.line.Usages;
import peril.pack.Catalog;
import peril.script.syntax.Usage;

/** The commands that a menu offers, by heading. */
public final class CommandMenu {
    /** The commands that the first screen has no room for, by heading. Any that is not named here goes under the last. */
    private static final List<Map.Entry<String, List<String>>> GROUPS = List.of(
            Map.entry("Harm", List.of("expose", "damage", "save", "check", "condition", "adjust", "reveal")),
            Map.entry(
                    "Help",
                    List.of("end", "heal", "stabilize", "aid", "antidote", "use", "treat", "rest", "rations", "bonus")),
            Map.entry("Gear", List.of("light", "douse", "give", "take", "hand")),
            Map.entry(
                    "Journey",
                    List.of(
                            "route", "march", "move", "weather", "shelter", "when", "orders", "cancel", "turns", "turn",
                            "mingle")),
            Map.entry("Sheets", List.of("set", "rename", "dice", "add", "import", "object", "remove")),
            Map.entry("Second thoughts", List.of("boost", "reroll", "correct", "amend", "strike")));

    /** These have a place of their own on some page. */
    private static final Set<String> ELSEWHERE =
            Set.of("status", "log", "continue", "answer", "undo", "redo", "recover", "export");

    /** What a GM may call a command, beside its name. */
    private static final Map<String, String> OTHER_WORDS = Map.ofEntries(
            Map.entry("add", "new character monster foe enemy"),
            Map.entry("advance", "wait pass time"),
            Map.entry("aid", "first aid dying"),
            Map.entry("bonus", "penalty advantage disadvantage aura inspiration"),
            Map.entry("check", "skill ability survival medicine"),
            Map.entry("damage", "hurt hit wound attack"),
            Map.entry("dice", "real physical rolls"),
            Map.entry("end", "cure stop"),
            Map.entry("expose", "hazard poison disease trap"),
            Map.entry("give", "stores supplies food water gear"),
            Map.entry("hand", "pass share trade over loot"),
            Map.entry("light", "torch lamp lantern"),
            Map.entry("march", "travel walk ride drive pace forage guide set out"),
            Map.entry("mingle", "outbreak epidemic spread"),
            Map.entry("move", "split join group quarantine"),
            Map.entry("note", "reminder"),
            Map.entry("orders", "standing orders"),
            Map.entry("rations", "eat drink food water meals"),
            Map.entry("remove", "delete"),
            Map.entry("rest", "sleep bed short long hit dice"),
            Map.entry("route", "travel road trek leg map encounter table"),
            Map.entry("rule", "house rules settings"),
            Map.entry("set", "edit the sheet"),
            Map.entry("shelter", "make camp tent"),
            Map.entry("treat", "healer doctor care"),
            Map.entry("turns", "start a fight combat battle initiative"),
            Map.entry("use", "item medicine potion chem spell cast kit"));

    private CommandMenu() {}

    /** The words under which a search finds it. */
    static String words(Usage verb) {
        return (verb.name() + " " + OTHER_WORDS.getOrDefault(verb.name(), "")).strip();
    }

    public static Map<String, List<Usage>> groups(Catalog catalog, Predicate<Usage> asked) {
        Predicate<Usage> wanted = asked.and(verb -> GameOptions.isOfUse(verb, catalog));
        Map<String, List<Usage>> groups = new LinkedHashMap<>();
        Set<String> placed = new HashSet<>(ELSEWHERE);
        for (Map.Entry<String, List<String>> group : GROUPS) {
            groups.put(
                    group.getKey(),
                    group.getValue().stream().map(Usages::named).filter(wanted).toList());
            placed.addAll(group.getValue());
        }
        groups.put(
                "The scene",
                Usages.ALL.stream()
                        .filter(verb -> !placed.contains(verb.name()))
                        .filter(wanted)
                        .toList());
        groups.values().removeIf(List::isEmpty);
        return groups;
    }
}
