package peril.app.web.hazards;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.homebrew.OwnPack;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.world.World;

/**
 * What would go with a homebrew pack.
 *
 * @param hazards the names of those that it brought
 * @param affected who has one of them now
 */
record PackRemoval(String pack, String version, String question, List<String> hazards, List<String> affected) {
    static PackRemoval of(String pack, World world) {
        Rulebook after = Packs.remove(world.rulebook(), pack);
        List<Hazard> gone = world.rulebook().hazards().values().stream()
                .filter(hazard -> !after.hazards().containsKey(hazard.id()))
                .toList();
        List<String> names = gone.stream().map(hazard -> hazard.card().name()).toList();
        boolean own =
                gone.size() == 1 && OwnPack.keys(gone.get(0), world.rulebook()).isPresent();
        return new PackRemoval(
                pack,
                PackVersion.of(pack, world.rulebook()),
                own ? "Delete " + names.get(0) + "?" : "Remove the pack " + pack + "?",
                own ? List.of() : names,
                affected(gone, world));
    }

    static List<String> affected(List<Hazard> hazards, World world) {
        Set<String> ids = hazards.stream().map(Hazard::id).collect(Collectors.toSet());
        return world.creatures().stream()
                .filter(creature -> creature.agenda().entries().stream()
                        .anyMatch(entry -> ids.contains(entry.course().cause())))
                .map(Creature::name)
                .toList();
    }
}
