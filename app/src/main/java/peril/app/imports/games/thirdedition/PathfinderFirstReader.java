package peril.app.imports.games.thirdedition;

import java.util.List;
import peril.app.imports.document.Element;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;
import peril.app.imports.statblock.D20Block;

/** Pathfinder 1e's part of an import. Only it has combat maneuvers, by which its characters are known. */
public final class PathfinderFirstReader implements GameReader {
    private static final String GAME = "pf1e";

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "pf1|pathfinder1e?";
    }

    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(
                GAME,
                block -> !block.hasSaves()
                        ? Fit.NO
                        : fit(block.find("\\b(?-i:CM[BD]) ?:? ?[+-]? ?\\d").isPresent()),
                D20Block::fill));
    }

    @Override
    public List<FoundrySystem> foundry() {
        return List.of(FoundrySystem.refused(
                "pf1",
                actor -> Fit.sureIf(actor.at("attributes.savingThrows").exists() && !D35e.hasTotals(actor)),
                "Foundry's pf1 actors hold no totals.",
                "Paste the character's stat block, or export them from Hero Lab or PCGen."));
    }

    @Override
    public List<Reading<Element>> heroLab() {
        return List.of(new Reading<>(
                GAME, sheet -> fit(!sheet.first("maneuvers").attribute("cmd").isEmpty()), (sheet, draft) -> {}));
    }

    @Override
    public List<Reading<Element>> pcgen() {
        return Reading.anySheet(GAME);
    }

    private static Fit fit(boolean hasManeuvers) {
        return hasManeuvers ? Fit.SURE : Fit.POSSIBLE;
    }
}
