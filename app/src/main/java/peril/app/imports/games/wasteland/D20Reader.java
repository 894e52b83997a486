package peril.app.imports.games.wasteland;

import java.util.List;
import peril.app.imports.document.Element;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;
import peril.app.imports.statblock.D20Block;
import peril.creature.stats.Stat;

/** The d20 game's part of an import. It takes any character of the d20 family whom no other game knows for its own. */
public final class D20Reader implements GameReader {
    private static final String GAME = "d20";
    private static final List<Reading<Element>> ANY_SHEET =
            List.of(new Reading<>(GAME, sheet -> Fit.POSSIBLE, (sheet, draft) -> {}));

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "d20modern|(dnd|d&d)?35e?|pf1e?|pathfinder1e?";
    }

    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(GAME, block -> Fit.possibleIf(block.hasSaves()), D20Block::fill));
    }

    @Override
    public List<FoundrySystem> foundry() {
        return List.of(
                new FoundrySystem("D35E", 2, new Reading<>(GAME, actor -> Fit.sureIf(hasTotals(actor)), D35e::fill)),
                FoundrySystem.refused(
                        "pf1",
                        actor -> Fit.sureIf(actor.at("attributes.savingThrows").exists() && !hasTotals(actor)),
                        "Foundry's pf1 actors hold no totals.",
                        "Paste the character's stat block, or export them from Hero Lab or PCGen."));
    }

    private static boolean hasTotals(Actor actor) {
        return actor.at("attributes.savingThrows.fort.total").exists()
                && !actor.json().has("flags.pf1");
    }

    @Override
    public List<Reading<Element>> heroLab() {
        return ANY_SHEET;
    }

    @Override
    public List<Reading<Element>> pcgen() {
        return ANY_SHEET;
    }

    /** Endurance is left out, since a sheet of any game may have a skill of that name. */
    @Override
    public List<Stat> tellingStats() {
        return List.of(Stat.LEVEL, Stat.CON, Stat.FORT);
    }
}
