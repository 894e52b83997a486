package peril.app.imports.games.pathfinder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.imports.draft.Draft;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.Formula;
import peril.files.Json;

/** The rules that a pf2e actor's feats and gear carry. One that holds only at times is named, and not counted. */
final class RuleElements {
    private static final Pattern CHOICE = Pattern.compile("\\{item\\|flags\\.\\w+\\.rulesSelections\\.([\\w.]+)}");
    private static final List<String> MODES =
            List.of("multiply", "add", "subtract", "downgrade", "upgrade", "override");

    private static final int MOST_RULES = 200;
    private static final Pattern COUNTER = Pattern.compile("@actor\\.(flags\\.[\\w.]+)");
    private static final int MOST_COUNTERS = 20;

    record Rule(Actor.Item item, Json json) {
        /** The texts under a key, with what the player chose filled in. */
        List<String> texts(String key) {
            return json.at(key).texts().stream()
                    .map(text ->
                            CHOICE.matcher(text).replaceAll(flag -> Matcher.quoteReplacement(choice(flag.group(1)))))
                    .toList();
        }

        private String choice(String flag) {
            Json stored = item.json().at("flags.pf2e.rulesSelections." + flag);
            String[] steps = flag.split("\\.", 2);
            return stored.exists()
                    ? stored.text()
                    : item.at("rules").each().stream()
                            .filter(rule -> rule.has("selection")
                                    && (!rule.has("flag") || rule.at("flag").is(steps[0])))
                            .map(rule -> rule.at(steps.length > 1 ? "selection." + steps[1] : "selection")
                                    .text())
                            .findFirst()
                            .orElse("");
        }
    }

    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, Integer> references = new HashMap<>();
    private final Set<String> counted = new HashSet<>();
    private final Actor actor;
    private final Predicates predicates;
    private final Draft draft;

    RuleElements(Actor actor, int level, Draft draft) {
        this.actor = actor;
        this.draft = draft;
        this.predicates = new Predicates(actor, level);
        refer("level", level);
        refer("details.level.value", level);
        for (Actor.Item item : actor.items()) {
            if (item.at("rules").each().size() > MOST_RULES) {
                throw item.at("rules").refuse("holds over 200 rules");
            }
            item.at("rules").each().stream()
                    .filter(rule -> !rule.at("ignored").isTrue()
                            && (isInUse(item) || rule.at("requiresEquipped").is("false")))
                    .forEach(rule -> rules.add(new Rule(item, rule)));
        }
        rules.sort(Comparator.comparing(
                rule -> MODES.indexOf(rule.json().at("mode").text())));
    }

    /** Feats always are; gear must be worn or held, and invested if it needs to be. */
    static boolean isInUse(Actor.Item item) {
        Json equipped = item.at("equipped");
        String usage = item.at("usage.value").text();
        boolean ready = !equipped.exists()
                || equipped.at("value").isTrue()
                || (usage.startsWith("held")
                        ? equipped.at("carryType").is("held")
                        : equipped.at("carryType").is("worn")
                                && (usage.equals("worn")
                                        || !equipped.at("inSlot").is("false")));
        return ready && (!item.at("traits.value").texts().contains("invested") || isInvested(item));
    }

    static boolean isInvested(Actor.Item item) {
        return item.system().first("equipped.invested", "invested.value").isTrue();
    }

    /** Lets later formulas use a figure. */
    void refer(String path, int value) {
        references.put(path, value);
    }

    /** The rules with this key that pass a test and always hold. */
    List<Rule> holding(String key, Predicate<Rule> test) {
        return rules.stream()
                .filter(rule -> rule.json().at("key").text().endsWith(key) && test.test(rule))
                .filter(rule ->
                        holds(rule.json(), rule.item().name(), rule.item().is("effect")))
                .toList();
    }

    private boolean holds(Json rule, String source, boolean passing) {
        Predicates.Truth truth = predicates.judge(rule.at("predicate"));
        if (truth == Predicates.Truth.SOMETIMES || (truth == Predicates.Truth.ALWAYS && passing)) {
            draft.uncounted(source + (passing ? " (temporary)" : " (only at times)"));
        }
        return truth == Predicates.Truth.ALWAYS && !passing;
    }

    /** A rule's number, which may be a formula or a table by level. */
    Optional<Integer> value(Rule rule) {
        Json value = rule.json().at("value");
        Optional<Integer> number = Optional.empty();
        if (value.has("brackets")) {
            number = Formula.value(
                            value.has("field") ? "@" + value.at("field").text().replace("actor|", "") : "@level",
                            references)
                    .flatMap(at -> Formula.value(
                            value.at("brackets").each().stream()
                                    .filter(row -> row.at("start").wholeOr(0) <= at
                                            && at <= row.at("end").wholeOr(at))
                                    .map(row -> row.at("value").text())
                                    .findFirst()
                                    .orElse("0"),
                            references));
        } else if (!value.text().isEmpty()) {
            COUNTER.matcher(value.text()).results().forEach(flag -> count(flag.group(1)));
            number = Formula.value(String.join("", rule.texts("value")), references);
        }
        if (number.isEmpty()) {
            draft.uncounted(rule.item().name());
        }
        return number;
    }

    /** Some feats, such as an archetype's Resiliency, rest on a count that other feats keep in a flag. */
    private void count(String flag) {
        if (counted.size() < MOST_COUNTERS
                && counted.add(flag)
                && rules.stream().anyMatch(rule -> rule.json().at("path").is(flag))) {
            refer(flag, applied(0, flag));
        }
    }

    /** A stored number after the rules that change it, under any of its paths. */
    int applied(int stored, String... paths) {
        int number = stored;
        for (Rule rule : holding(
                "ActiveEffectLike",
                rule -> rule.texts("path").stream().map(Actor::inSystem).anyMatch(List.of(paths)::contains))) {
            int before = number;
            number = value(rule)
                    .map(value -> switch (rule.json().at("mode").text()) {
                        case "add" -> before + value;
                        case "subtract", "remove" -> before - value;
                        case "multiply" -> before * value;
                        case "upgrade" -> Math.max(before, value);
                        case "downgrade" -> Math.min(before, value);
                        default -> value;
                    })
                    .orElse(before);
        }
        return number;
    }

    /** The bonuses and penalties that rules, or the player by hand, put on any of these selectors. */
    Modifiers modifiers(String... selectors) {
        Modifiers modifiers = new Modifiers();
        Predicate<Rule> selected = rule -> rule.texts("selector").stream().anyMatch(List.of(selectors)::contains);
        for (Rule rule : holding("FlatModifier", selected)) {
            String type = rule.json().at("type").text();
            if (type.equals("ability") || type.equals("proficiency")) {
                // These replace a part of the total, and do not add to it.
                draft.uncounted(rule.item().name());
            } else if (!rule.item().is("condition")) {
                value(rule)
                        .ifPresent(
                                value -> modifiers.add(type, value, rule.item().name()));
            }
        }
        holding("AdjustDegreeOfSuccess", selected)
                .forEach(rule -> draft.uncounted(rule.item().name()));
        for (String selector : selectors) {
            for (Json custom : actor.at("customModifiers." + selector).each()) {
                String name = custom.first("label", "name").text();
                if (!custom.at("ignored").isTrue() && holds(custom, name, false)) {
                    modifiers.add(
                            custom.at("type").text(), custom.at("modifier").whole(), name);
                }
            }
        }
        return modifiers;
    }
}
