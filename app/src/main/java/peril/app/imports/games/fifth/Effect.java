package peril.app.imports.games.fifth;

import java.util.List;
import java.util.stream.Stream;
import peril.app.imports.foundry.Actor;
import peril.files.Json;
import peril.text.UserText;

/** An active effect on a dnd5e actor or on one of its items. */
record Effect(Json json) {
    static List<Effect> on(Json owner) {
        return owner.at("effects").each().stream().map(Effect::new).toList();
    }

    String name() {
        return json.first("name", "label").text();
    }

    /** The name without what a module adds to that of a copy, as in "Aura of Protection (Maren)". */
    String plainName() {
        return UserText.key(name().split(" \\(| - |: ", -1)[0]);
    }

    List<Json> changes() {
        Json newer = json.at("system.changes");
        return (newer.each().isEmpty() ? json.at("changes") : newer).each();
    }

    static String path(Json change) {
        return MovedKeys.older(Actor.inSystem(change.at("key").text()));
    }

    List<String> paths() {
        return changes().stream().map(Effect::path).toList();
    }

    String signature() {
        return name() + paths();
    }

    /** Whether its origin, a path of ids, goes through this item or effect. */
    boolean comesFrom(Json document) {
        return document.has("_id")
                && List.of(json.at("origin").text().split("\\.", -1))
                        .contains(document.at("_id").text());
    }

    /** Whether, on an item, it acts on whoever holds that. */
    boolean isTransferred() {
        return !json.at("transfer").is("false") && !json.at("type").is("enchantment");
    }

    boolean isEnabled() {
        return !json.at("disabled").isTrue();
    }

    boolean isLasting() {
        return !json.at("duration.expiry").text().matches("(long|short)Rest|(source|target)(Start|End)")
                && Stream.of("seconds", "rounds", "turns", "value")
                        .map(unit -> json.at("duration." + unit))
                        .noneMatch(length -> length.isNumber() && !length.is("0"));
    }

    /** Whether a change applies only when some test passes, which Foundry alone can make. */
    boolean isConditional(Json change) {
        return Stream.of(json.at("system.conditions"), change.at("conditions"))
                .anyMatch(tests -> !tests.each().isEmpty() && !tests.text().matches("\\{ ?}|\\[ ?]"));
    }
}
