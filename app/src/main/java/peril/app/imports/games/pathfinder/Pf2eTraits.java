package peril.app.imports.games.pathfinder;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.foundry.Actor;
import peril.files.Json;
import peril.text.English;
import peril.text.UserText;

/** A pf2e actor's resistances, senses and conditions. */
final class Pf2eTraits {
    /** The conditions that outlast a fight. */
    private static final List<String> LASTING = List.of("drained", "doomed", "wounded", "fatigued");

    private Pf2eTraits() {}

    static void fill(Actor actor, RuleElements rules, Draft draft) {
        draft.defenses().complete();
        defense(Defense.RESIST, actor.system().first("attributes.resistances", "traits.dr"), rules, draft);
        defense(Defense.WEAK, actor.system().first("attributes.weaknesses", "traits.dv"), rules, draft);
        defense(Defense.IMMUNE, actor.system().first("attributes.immunities", "traits.di.value"), rules, draft);
        senses(actor, rules, draft);
        actor.items("condition").forEach(condition -> {
            String name = condition.at("slug").exists() ? condition.at("slug").text() : UserText.key(condition.name());
            if (LASTING.contains(name)) {
                draft.condition(name, condition.at("value.value").wholeOr(0));
            } else {
                draft.uncounted("being " + name);
            }
        });
        List<String> names = actor.items().stream().map(Actor.Item::name).toList();
        draft.has(PathfinderReader.DIEHARD, names.stream().anyMatch(PathfinderReader.DIEHARD::equalsIgnoreCase));
        names.stream().filter("Fast Recovery"::equals).forEach(draft::uncounted);
    }

    private static void defense(Defense defense, Json stored, RuleElements rules, Draft draft) {
        for (Json entry : stored.each()) {
            add(
                    defense,
                    entry.isObject() ? entry.at("type").text() : entry.text(),
                    entry.at("value").wholeOr(0),
                    entry,
                    draft);
        }
        for (RuleElements.Rule rule : rules.holding(
                English.capital(defense.noun()), any -> !any.json().at("mode").is("remove"))) {
            (defense == Defense.IMMUNE ? Optional.of(0) : rules.value(rule))
                    .filter(amount -> amount > 0 || defense == Defense.IMMUNE)
                    .ifPresent(amount ->
                            rule.texts("type").forEach(type -> add(defense, type, amount, rule.json(), draft)));
        }
    }

    private static void add(Defense defense, String type, int amount, Json entry, Draft draft) {
        if (entry.first("exceptions", "except").each().isEmpty()) {
            draft.defenses().add(defense, type, amount);
        } else {
            draft.uncounted(defense.noun() + " to " + type + ", which has exceptions");
        }
    }

    private static void senses(Actor actor, RuleElements rules, Draft draft) {
        Stream<String> stored = actor.system().first("perception.senses", "traits.senses").each().stream()
                .map(sense -> sense.isObject() ? sense.at("type").text() : sense.text());
        Stream<String> granted = actor.items().stream()
                .flatMap(item -> Stream.concat(
                        Stream.of(item.at("vision").text()),
                        item.at("subfeatures.senses").each().stream().map(Json::key)));
        // Some heritages turn low-light vision into darkvision, and give low-light vision to those without it.
        boolean lowLight = actor.items("ancestry")
                .anyMatch(ancestry -> UserText.key(ancestry.at("vision").text()).startsWith("low"));
        boolean improved = lowLight
                && actor.items().stream()
                        .flatMap(item -> item.at("rules").each().stream())
                        .anyMatch(rule -> rule.at("selector").is(Draft.DARKVISION) && asksLowLight(rule));
        draft.darkvision(improved
                || Stream.concat(stored, granted).anyMatch(Pf2eTraits::isDarkvision)
                || !rules.holding(
                                "Sense",
                                rule -> isDarkvision(rule.json().at("selector").text()) && !asksLowLight(rule.json()))
                        .isEmpty());
    }

    private static boolean asksLowLight(Json rule) {
        return rule.first("predicate.all", "predicate").texts().equals(List.of("self:low-light-vision:from-ancestry"));
    }

    private static boolean isDarkvision(String sense) {
        return UserText.key(sense).contains(Draft.DARKVISION);
    }
}
