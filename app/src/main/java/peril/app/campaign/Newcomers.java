package peril.app.campaign;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.campaign.history.Step;
import peril.app.campaign.store.Identities;
import peril.app.campaign.store.Journal;
import peril.hazard.Creature;
import peril.world.World;

/** Those whom a step brings into the game, who each get a tag. */
record Newcomers(Journal journal, Step step, List<String> ids) {
    static Newcomers of(Journal journal, Step step, World before, World after) {
        if (everHad(after) == everHad(before)) {
            return new Newcomers(journal, step, List.of());
        }
        Set<String> known = ids(before);
        return new Newcomers(
                journal,
                step,
                ids(after).stream().filter(id -> !known.contains(id)).toList());
    }

    private static int everHad(World world) {
        return world.creatures().size() + world.removed().size();
    }

    private static Set<String> ids(World world) {
        return world.creatures().stream().map(Creature::id).collect(Collectors.toSet());
    }

    void tag() {
        ids.forEach(id -> journal.identities().tagCharacter(id, step.id(), Identities.newTag()));
    }

    /** Gives each character whom the command added before it was replayed the same tag as then. */
    void tagAsIn(PlayedCommand played) {
        if (ids.isEmpty()) {
            return;
        }
        World then = journal.state(played.step().parent()).world();
        Set<String> same =
                Set.copyOf(of(journal, played.step(), then, played.after().world()).ids);
        Identities identities = journal.identities();
        for (String id : ids) {
            if (same.contains(id)) {
                identities
                        .character(id, played.step().id())
                        .ifPresent(tag -> identities.tagCharacter(id, step.id(), tag));
            } else {
                identities.tagCharacter(id, step.id(), Identities.newTag());
            }
        }
    }
}
