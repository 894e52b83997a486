package peril.app.imports.games;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import peril.app.imports.document.Element;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.app.imports.foundry.FoundrySystem;
import peril.app.imports.statblock.Block;
import peril.creature.stats.Stat;
import peril.files.Json;
import peril.games.Games;

/** What one game supplies to an import. The readers of formats ask it, and know no game themselves. */
public interface GameReader {
    /**
     * A site or a program whose JSON is for this game alone.
     *
     * @param how how its file is had, as in "in Pathbuilder, Export JSON"; may be empty
     * @param read takes the file's name and its JSON
     */
    record Builder(String name, String how, Predicate<Json> isOne, BiFunction<String, Json, Draft> read) {}

    /**
     * What a spreadsheet's row tells of its game.
     *
     * @param filled the columns that are not blank
     * @param listedSaves the ids of the saves that it lists in one cell
     * @param proficiency whether it gives a proficiency bonus
     */
    record Clues(Set<String> filled, List<String> listedSaves, boolean proficiency) {}

    /** The game's id. */
    String game();

    /** A pattern for what else a System cell may call it, in lower case and without spaces or stops. */
    String otherNames();

    default List<Reading<Block>> statBlocks() {
        return List.of();
    }

    default List<FoundrySystem> foundry() {
        return List.of();
    }

    default List<Builder> builders() {
        return List.of();
    }

    /** For a {@code character} element of Hero Lab. */
    default List<Reading<Element>> heroLab() {
        return List.of();
    }

    default List<Reading<Element>> pcgen() {
        return List.of();
    }

    /** The stats whose columns speak for this game. */
    default List<Stat> tellingStats() {
        return Games.named(game()).keyStats();
    }

    /** The ids of any such stats that a row gives in other words. */
    default List<String> impliedStats(Clues row) {
        return List.of();
    }

    /** Reads what only this game makes of a row's classes, each with its levels, and of its Hit Dice cell. */
    default void readClasses(Map<String, Integer> classes, String hitDice, Draft draft) {}

    /** If this row must be of this game, whatever the other rows are, returns the remark that tells the GM why. */
    default Optional<String> claim(Clues row) {
        return Optional.empty();
    }
}
