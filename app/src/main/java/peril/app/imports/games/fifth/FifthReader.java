package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.Actor;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.games.GameReader;
import peril.app.imports.statblock.Block;
import peril.creature.stats.Stat;

/** 5e's part of an import. */
public final class FifthReader implements GameReader {
    static final String GAME = "5e";

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public String otherNames() {
        return "(dnd|d&d)5e?|5thedition";
    }

    /** 5e is the only game whose stat blocks have no Fortitude and Will. */
    @Override
    public List<Reading<Block>> statBlocks() {
        return List.of(new Reading<>(GAME, block -> Fit.sureIf(!block.hasSaves()), FifthBlock::fill));
    }

    @Override
    public List<FoundrySystem> foundry() {
        return List.of(new FoundrySystem(
                "dnd5e", 6, new Reading<>(GAME, FifthReader::fit, (actor, draft) -> new Dnd5e(actor, draft).fill())));
    }

    /** Other systems have some of these keys too. */
    private static Fit fit(Actor actor) {
        return Fit.possibleIf(actor.at("abilities.con.proficient").exists()
                || actor.at("attributes.spellcasting").exists()
                || actor.items("class").anyMatch(item -> item.at("levels").exists()));
    }

    @Override
    public List<Builder> builders() {
        return List.of(new Builder("D&D Beyond", "", Beyond::isOne, Beyond::read));
    }

    /** A Hit Die that is not given follows from the Hit Dice, or else from the classes if the book has them all. */
    @Override
    public void readClasses(Map<String, Integer> classes, String hitDice, Draft draft) {
        List<HitDiceRead.Pool> written = HitDiceRead.in(hitDice);
        List<HitDiceRead.Pool> known = classes.entrySet().stream()
                .flatMap(taken -> HitDiceRead.ofClass(taken.getKey(), taken.getValue()).stream())
                .toList();
        Draft.Figure given = draft.figures().get(Draft.HIT_DIE);
        if ((given == null || given.datum().isBlank()) && (!written.isEmpty() || known.size() == classes.size())) {
            HitDiceRead.fill(written.isEmpty() ? known : written, draft);
        }
    }

    /** A proficiency bonus, or a save for any ability, points to 5e just as a Con save does. */
    @Override
    public List<String> impliedStats(Clues row) {
        boolean proficient = (row.proficiency() && !row.filled().contains(Stat.FORT.id()))
                || row.listedSaves().stream().anyMatch(id -> id.endsWith("-save"));
        return proficient ? List.of("con-save") : List.of();
    }
}
