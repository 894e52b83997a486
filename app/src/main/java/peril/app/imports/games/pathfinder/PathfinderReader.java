package peril.app.imports.games.pathfinder;

import java.util.List;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;

/** Pathfinder 2e's part of an import. */
public final class PathfinderReader implements GameReader {
    static final String GAME = "pf2e";
    static final String DIEHARD = "diehard";

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "pf2|pathfinder2e?";
    }

    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(
                GAME, block -> Fit.sureIf(block.hasSaves() && PathfinderBlock.isOne(block)), PathfinderBlock::fill));
    }

    @Override
    public List<FoundrySystem> foundry() {
        return List.of(new FoundrySystem(
                "pf2e",
                7,
                new Reading<>(GAME, PathfinderReader::fit, (actor, draft) -> new Pf2e(actor, draft).fill())));
    }

    private static Fit fit(Actor actor) {
        return Fit.sureIf(actor.at("saves.fortitude").exists()
                || actor.items("ancestry").findAny().isPresent());
    }

    @Override
    public List<Builder> builders() {
        return List.of(
                new Builder("Pathbuilder", "in Pathbuilder, Export JSON", Pathbuilder::isOne, Pathbuilder::read));
    }
}
