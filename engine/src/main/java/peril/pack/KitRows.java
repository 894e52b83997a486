package peril.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.Gear;
import peril.creature.RecoveryLimits;
import peril.creature.Slowing;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.games.Games;
import peril.hazard.Light;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Measure;

/** Reads a pack's gear, traits, conditions and lights. */
final class KitRows {
    private KitRows() {}

    static Gear gear(String id, boolean trait, Row row) {
        return new Gear(
                id,
                trait,
                row.text("text"),
                bonuses(id, row),
                Set.copyOf(row.words("protects", Rulebook::id)),
                Map.of());
    }

    /** {@code valued} is the row that says whether it has a value. */
    static Condition condition(String id, Row row, Row valued) {
        return new Condition(
                id,
                new Condition.Definition(
                        row.text("text"),
                        row.flag("helpless"),
                        row.flag("urgent"),
                        row.flag("sustains"),
                        valued.read("value", text -> UserText.choice(text, "value", Condition.Value.values())),
                        scores(row, "lowers"),
                        scores(row, "caps"),
                        bonuses(id, row),
                        row.read("speed", Slowing::parse, () -> Slowing.NONE),
                        Set.copyOf(row.words("stops", KitRows::stopped)),
                        row.flag("listed"),
                        Map.of()));
    }

    private static RecoveryLimits.Limit stopped(String typed) {
        return switch (Rulebook.id(typed)) {
            case "healing" -> RecoveryLimits.Limit.NO_HIT_POINTS;
            case "short-rest" -> RecoveryLimits.Limit.NO_SHORT_REST;
            case "long-rest" -> RecoveryLimits.Limit.NO_LONG_REST;
            default -> throw Spelling.unknown("recovery", typed, List.of("healing", "short-rest", "long-rest"));
        };
    }

    static Light light(String id, Row row) {
        return new Light(
                id,
                row.read("radius", Measure::feet),
                row.duration("burns"),
                row.flag("relights"),
                row.flag("flame"),
                row.text("text"),
                Map.of());
    }

    static Rulebook.Topic topic(Row row) {
        return new Rulebook.Topic(row.text("text"), row.sentences("rulings"));
    }

    /** Untyped bonuses may be written short, as {fort: 2, will: -1}. */
    static List<Row> bonusRows(Row row) {
        Map<String, Node> keys = row.has("bonuses") ? row.cell("bonuses").fields() : Map.of();
        if (keys.isEmpty() || keys.containsKey("to") || keys.containsKey("value")) {
            return row.groups("bonuses");
        }
        List<Row> rows = new ArrayList<>();
        keys.forEach((to, value) -> rows.add(new Row(
                Node.map(
                        value.file(),
                        value.line(),
                        Map.of("to", Node.text(value.file(), value.line(), to), "value", value)),
                Format.BONUS,
                row.faults())));
        return rows;
    }

    private static List<Bonus> bonuses(String id, Row row) {
        return bonusRows(row).stream()
                .map(bonus -> {
                    Target target = bonus.read("to", text -> Target.parse(text, Games.all()));
                    return bonus.read(
                            "value",
                            text -> Bonus.parse(target, text, "value", bonus.word("type"), id.replace('-', ' ')));
                })
                .toList();
    }

    private static Map<Ability, Integer> scores(Row row, String key) {
        Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
        row.table(key).forEach((ability, value) -> {
            try {
                scores.put(Ability.parse(ability), UserText.whole(value.text(), key, 1, 1000));
            } catch (Refusal refusal) {
                row.faults().add(row.cell(key), refusal);
            }
        });
        return Collections.unmodifiableMap(scores);
    }
}
