package peril.app.imports.games.wasteland;

import java.util.List;
import peril.app.imports.document.Element;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;
import peril.app.imports.statblock.D20Block;
import peril.creature.stats.Stat;

/** The d20 game's part of an import. It takes any character of the d20 family whom no other game knows for its own. */
public final class D20Reader implements GameReader {
    private static final String GAME = "d20";

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "d20modern";
    }

    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(
                GAME,
                block -> block.hasSaves() && hasThreshold(block) ? Fit.SURE : Fit.possibleIf(block.hasSaves()),
                D20Block::fill));
    }

    @Override
    public List<Reading<Element>> heroLab() {
        return Reading.anySheet(GAME);
    }

    @Override
    public List<Reading<Element>> pcgen() {
        return Reading.anySheet(GAME);
    }

    /** Endurance is left out, since a sheet of any game may have a skill of that name. */
    @Override
    public List<Stat> tellingStats() {
        return List.of(Stat.LEVEL, Stat.CON, Stat.FORT);
    }

    /** Only d20 Modern prints a massive damage threshold. */
    private static boolean hasThreshold(Block block) {
        return block.find("\\b(?-i:Mas) ?:? ?[\\d-]").isPresent();
    }
}
