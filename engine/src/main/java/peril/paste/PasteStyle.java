package peril.paste;

import java.util.List;
import peril.creature.GameSystem;
import peril.hazard.Rulebook;

/** How one game's books print an affliction. It lies in that game's folder. */
public interface PasteStyle {
    GameSystem game();

    /** A short block, to show the GM what may be pasted. */
    String example();

    /** Whether the text has the marks of this style. It need not be readable. */
    boolean recognises(String text);

    /**
     * Reads every block.
     *
     * @param name replaces the name of a text that is one block, unless it is empty
     * @param rulebook says which conditions can be played
     */
    Paste read(String text, String name, Rulebook rulebook);

    /** The creatures in a format that is this game's alone. Stat blocks in plain text are found without it. */
    default List<Monster> monstersIn(String text) {
        return List.of();
    }

    /** Whether a whole stat block could be of this game. */
    default boolean prints(Monster monster) {
        return false;
    }

    /**
     * Reads the hazards of a stat block that it {@link #prints}. Each has its ability's own name, such as "Sting", which is
     * joined to the creature's afterwards. One that is unread stops none of the others.
     */
    default Paste read(Monster monster, Rulebook rulebook) {
        return new Paste(game(), "", List.of(), List.of());
    }
}
