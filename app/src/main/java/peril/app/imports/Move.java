package peril.app.imports;

import java.util.List;
import java.util.Optional;
import peril.app.imports.draft.Draft;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.Fault;
import peril.world.GameChange;
import peril.world.World;

/**
 * The game that a draft is imported into, and the commands needed to move an existing character to it.
 *
 * @param lines the command that moves them, if they move
 * @param world the world after that command
 */
record Move(GameSystem game, List<String> lines, World world, List<String> remarks) {
    /**
     * If the file could be of several games, it moves only a character who is in the first game, which such files
     * get by default.
     */
    static Move of(Draft draft, World world) {
        GameSystem read = Games.named(draft.game());
        Creature known = world.find(draft.name().text()).orElse(null);
        GameSystem had = known == null ? read : known.sheet().game();
        if (known == null || had.equals(read) || !GameChange.haveLikeSheets(had, read)) {
            return new Move(read, List.of(), world, List.of());
        }
        if (!draft.showsItsGame() && !had.equals(Games.played().get(0))) {
            return new Move(had, List.of(), world, List.of());
        }
        Optional<Fault> obstacle = GameChange.obstacle(known, read, world.rulebook());
        if (obstacle.isPresent()) {
            return new Move(
                    had,
                    List.of(),
                    world,
                    List.of("Stays a " + had.title() + " character, though the file reads as " + read.title() + ". "
                            + obstacle.get()));
        }
        return new Move(
                read,
                List.of("set " + Words.quote(known.name()) + " --system " + read.id()),
                GameChange.of(List.of(known.name()), read, world.rulebook()).rehearse(world),
                List.of("Moved from " + had.title() + " to " + read.title() + "."));
    }
}
