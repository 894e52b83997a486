package peril.app.imports.games.fifth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.foundry.Actor;
import peril.text.UserText;

/**
 * The effects that act on a dnd5e actor, each once. Before dnd5e 3.0 an item's effect was copied to the actor, and
 * modules for auras still copy one there, often under another name.
 */
final class EffectsInForce {
    /** The source is what the report calls it, and the paths are those of its changes that count. */
    record Acting(Effect effect, String source, Set<String> paths) {}

    private record Owned(Actor.Item item, Effect effect) {}

    private final List<Owned> owned = new ArrayList<>();
    private final Map<Owned, Set<String>> counted = new HashMap<>();
    private final List<Acting> acting = new ArrayList<>();

    private EffectsInForce(Actor actor) {
        List<Actor.Item> items = actor.items();
        items.forEach(item -> Effect.on(item.json()).forEach(effect -> owned.add(new Owned(item, effect))));
        List<Owned> transferred =
                owned.stream().filter(each -> each.effect().isTransferred()).toList();
        Set<String> signatures =
                transferred.stream().map(each -> each.effect().signature()).collect(Collectors.toSet());
        List<Effect> own = Effect.on(actor.json());
        List<Effect> others = new ArrayList<>();
        // An exact copy on the actor replaces the item's effect, even if the copy is switched off.
        Set<String> copied = new HashSet<>();
        for (Effect effect : own) {
            if (signatures.contains(effect.signature())) {
                copied.add(effect.signature());
                addOwn(effect, items);
            } else {
                others.add(effect);
            }
        }
        transferred.stream()
                .filter(each -> ActiveEffects.isInUse(each.item())
                        && !copied.contains(each.effect().signature()))
                .forEach(each -> add(each.effect(), each.item().name(), Optional.of(each)));
        others.forEach(effect -> addOwn(effect, items));
    }

    static List<Acting> of(Actor actor) {
        return new EffectsInForce(actor).acting;
    }

    private void addOwn(Effect effect, List<Actor.Item> items) {
        Optional<Actor.Item> origin =
                items.stream().filter(item -> effect.comesFrom(item.json())).findFirst();
        Optional<Owned> original = original(effect, origin);
        if (origin.or(() -> original.map(Owned::item))
                .map(ActiveEffects::isInUse)
                .orElse(true)) {
            add(effect, effect.name(), original);
        }
    }

    /** The item's effect of which this is a copy: by its origin, or failing that by its name. */
    private Optional<Owned> original(Effect copy, Optional<Actor.Item> origin) {
        List<String> paths = copy.paths();
        List<Owned> alike = owned.stream()
                .filter(each ->
                        origin.map(item -> copy.comesFrom(each.item().json())).orElseGet(() -> isNamedFor(copy, each)))
                .filter(each -> !Collections.disjoint(paths, each.effect().paths()))
                .toList();
        return Stream.of(
                        alike.stream()
                                .filter(each -> copy.comesFrom(each.effect().json())),
                        alike.stream()
                                .filter(each ->
                                        copy.signature().equals(each.effect().signature())),
                        alike.stream())
                .flatMap(likeliestFirst -> likeliestFirst)
                .findFirst();
    }

    private static boolean isNamedFor(Effect copy, Owned original) {
        return copy.plainName().equals(original.effect().plainName())
                || copy.plainName().equals(UserText.key(original.item().name()));
    }

    private void add(Effect effect, String source, Optional<Owned> original) {
        if (effect.isEnabled()) {
            Set<String> paths = new HashSet<>(effect.paths());
            original.map(each -> counted.computeIfAbsent(each, first -> new HashSet<>()))
                    .ifPresent(already -> {
                        paths.removeAll(already);
                        if (effect.isLasting()) {
                            already.addAll(paths);
                        }
                    });
            acting.add(new Acting(effect, source, paths));
        }
    }
}
