package peril.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Target;
import peril.creature.rules.Checks;
import peril.dice.Span;
import peril.effect.ByDegree;
import peril.effect.Effect;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Rulebook;
import peril.pack.kinds.AidWords;
import peril.pack.kinds.HazardFields;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Row;
import peril.text.Mend;
import peril.text.Message;
import peril.text.UserText;

/** Reads a pack's items. */
final class ItemRows {
    private static final String NEXT_SAVE = "next save";

    private ItemRows() {}

    /** Its rules are read when they are first wanted, by which time the rulebook is whole. */
    static Item item(String id, Row row, Pack pack, Supplier<Rulebook> rulebook) {
        Map<String, Item.Rules> read = new ConcurrentHashMap<>();
        return new Item(
                id,
                row.text("text"),
                row.has("source") ? row.text("source") : pack.source(),
                () -> read.computeIfAbsent(id, first -> {
                    Faults faults = new Faults();
                    Item.Rules rules = rules(id, row.notingIn(faults), rulebook.get());
                    faults.refuseAny();
                    return rules;
                }));
    }

    static Item.Rules rules(String id, Row row, Rulebook rulebook) {
        HazardFields fields = new HazardFields(id, row, Map.of(), rulebook, Games.all(), new ArrayList<>());
        Row then = row.has("then") ? row.group("then") : null;
        if (!row.has("effect") && !row.has("check")) {
            row.fault("effect", "An item needs an effect or a check.", "Add one, like effect: heal 2d6");
        }
        Item.SkillCheck check = row.has("check") ? check(row.group("check"), fields, rulebook) : null;
        return new Item.Rules(
                fields.effect(row, "effect", false),
                check,
                then == null ? Span.NONE : then.read("after", Span::positive, () -> Span.NONE),
                then == null ? Effect.NOTHING : fields.effect(then, "effect", false),
                row.has("addiction") ? addiction(row.group("addiction"), rulebook) : null,
                again(row, check),
                row.number("serves", 1, 1000),
                row.number("count", 1, 1000),
                row.flag("modifier"));
    }

    private static Item.@Nullable Addiction addiction(Row row, Rulebook rulebook) {
        int rises = row.number("dc-rises", 0, 100);
        long holdsOff = row.duration("holds-off", 0);
        return row.read("hazard", text -> Optional.of(AidWords.withoutOptions(text, rulebook)), Optional::<Hazard>empty)
                .map(hazard -> new Item.Addiction(hazard, rises, holdsOff))
                .orElse(null);
    }

    private static Item.SkillCheck check(Row row, HazardFields fields, Rulebook rulebook) {
        if (!row.has("dc") && !row.has("against")) {
            row.fault(
                    "skill",
                    Message.of(
                            "A check needs a ",
                            Message.key("dc"),
                            ", or a hazard under ",
                            Message.key("against"),
                            " to take one from."),
                    Mend.advice("Add one."));
        }
        return new Item.SkillCheck(
                row.read("skill", text -> Checks.parse(text, Games.all()), () -> Target.SURVIVAL),
                row.has("dc") ? row.number("dc", 0, 1000) : null,
                row.read("against", rulebook::hazardOrSort, () -> ""),
                new ByDegree(
                        row.has("critical-pass") ? fields.effect(row, "critical-pass", false) : null,
                        fields.effect(row, "pass", false),
                        fields.effect(row, "fail", false),
                        row.has("critical-fail") ? fields.effect(row, "critical-fail", false) : null),
                harder(row));
    }

    private static Map<Integer, Integer> harder(Row check) {
        Map<Integer, Integer> plusByDc = new TreeMap<>();
        for (Row row : check.groups("harder")) {
            if (plusByDc.put(row.number("dc", 0, 1000), row.number("plus", 1, 1000)) != null) {
                row.fault("dc", "This DC is listed twice.", "Keep one.");
            }
        }
        return Collections.unmodifiableMap(plusByDc);
    }

    private static long again(Row row, Item.@Nullable SkillCheck check) {
        if (!UserText.key(row.text("again")).equals(NEXT_SAVE)) {
            return row.duration("again", 0);
        }
        if (check == null || check.against().isEmpty()) {
            row.fault(
                    "again",
                    Message.of("There is no hazard whose save to wait for."),
                    Mend.advice("Name one under the check's ", Message.key("against"), ", or give a time."));
        }
        return Item.NEXT_SAVE;
    }
}
