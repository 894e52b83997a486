package peril.app.imports.games.thirdedition;

import java.util.List;
import peril.app.imports.document.Element;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;
import peril.app.imports.statblock.D20Block;

/** 3.5's part of an import. Its stat blocks are known by how they print the grapple bonus. */
public final class RevisedReader implements GameReader {
    private static final String GAME = "3.5";

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "(dnd|d&d)?35e?";
    }

    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(GAME, RevisedReader::fit, D20Block::fill));
    }

    private static Fit fit(Block block) {
        if (!block.hasSaves()) {
            return Fit.NO;
        }
        return block.find("\\bBase Attack ?/ ?Grapple\\b|\\bBase Atk [+-]\\d+ ?[;,] ?Grp\\b")
                        .isPresent()
                ? Fit.SURE
                : Fit.POSSIBLE;
    }

    @Override
    public List<FoundrySystem> foundry() {
        return List.of(new FoundrySystem(
                "D35E", 2, new Reading<>(GAME, actor -> Fit.sureIf(D35e.hasTotals(actor)), D35e::fill)));
    }

    @Override
    public List<Reading<Element>> heroLab() {
        return Reading.anySheet(GAME);
    }

    @Override
    public List<Reading<Element>> pcgen() {
        return Reading.anySheet(GAME);
    }
}
