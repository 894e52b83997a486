package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.foundry.Actor;
import peril.files.Json;

/** A dnd5e actor's resistances, senses, armor and exhaustion. */
final class Dnd5eTraits {
    private static final Map<Defense, String> LISTS =
            Map.of(Defense.RESIST, "traits.dr", Defense.WEAK, "traits.dv", Defense.IMMUNE, "traits.di");

    /** Features that change a sheet in the book, and that Foundry counts only if they carry an effect. */
    private static final Pattern BEARING = Pattern.compile(
            "(?i)(cloak|ring|aura) of protection|.*(luckstone|good luck).*|amulet of health|(dwarven|draconic|stout|gnome) (resilience|cunning)|danger sense|evasion|magic resistance");

    private static final Pattern TOUGH = Pattern.compile("(?i)tough|dwarven toughness");

    private Dnd5eTraits() {}

    static void fill(Actor actor, ActiveEffects effects, Draft draft) {
        draft.defenses().complete();
        for (Defense defense : Defense.values()) {
            String path = LISTS.getOrDefault(defense, "");
            boolean bypassed = !actor.at(path + ".bypasses").each().isEmpty();
            for (String type :
                    effects.applied(path + ".value", actor.at(path + ".value").texts())) {
                boolean partial =
                        type.equals("physical") || (bypassed && type.matches("bludgeoning|piercing|slashing"));
                draft.defenses().add(defense, partial ? type + " from nonmagical attacks" : type, 0);
            }
            if (actor.at(path + ".custom").exists()) {
                draft.uncounted(
                        defense.noun() + " to " + actor.at(path + ".custom").text());
            }
        }
        effects.applied("traits.ci.value", actor.at("traits.ci.value").texts())
                .forEach(condition -> draft.defenses().add(Defense.IMMUNE, condition, 0));
        draft.darkvision(has(actor, effects, "senses.darkvision", "senses.ranges.darkvision")
                || actor.system()
                        .first("traits.senses", "traits.senses.value")
                        .text()
                        .matches("(?is).*darkvision.*"));
        if (has(actor, effects, "movement.swim", "movement.speeds.swim")) {
            draft.has("swim-speed", true);
        }
        for (String weight : List.of("medium", "heavy")) {
            draft.has(
                    weight + "-armor",
                    actor.items("equipment")
                            .anyMatch(item -> item.at("equipped").isTrue()
                                    && item.system()
                                            .first("type.value", "armor.type")
                                            .is(weight)));
        }
        exhaustion(actor, draft);
        boolean worked = !actor.at("attributes.hp.max").exists()
                && !actor.at("attributes.hp.bonuses.level").exists();
        actor.items().stream()
                .filter(item -> ActiveEffects.isInUse(item) && !effects.comeFrom(item.name()))
                .map(Actor.Item::name)
                .filter(name -> BEARING.matcher(name).matches()
                        || (worked && TOUGH.matcher(name).matches()))
                .forEach(draft::uncounted);
    }

    /** Whether a sense or a speed is given by the sheet, an effect or, where the sheet is silent, the species. */
    private static boolean has(Actor actor, ActiveEffects effects, String... paths) {
        Json own = actor.at("attributes").first(paths);
        return Stream.of(paths).anyMatch(path -> effects.sets("attributes." + path))
                || (own.exists()
                                ? Stream.of(own)
                                : actor.items("race").map(race -> race.system().first(paths)))
                        .anyMatch(range -> range.exists() && !range.is("0"));
    }

    private static void exhaustion(Actor actor, Draft draft) {
        int level = actor.system()
                .first("attributes.exhaustion.value", "attributes.exhaustion")
                .wholeOr(0);
        for (Json effect : actor.json().at("effects").each()) {
            level = Math.max(level, effect.at("flags.dnd5e.exhaustionLevel").wholeOr(0));
            effect.at("statuses").texts().stream()
                    .filter(status -> !status.equals("exhaustion")
                            && !effect.at("disabled").isTrue())
                    .forEach(status -> draft.uncounted("being " + status));
        }
        if (level > 0) {
            draft.condition("exhaustion", level);
        }
    }
}
