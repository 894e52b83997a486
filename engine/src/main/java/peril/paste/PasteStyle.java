package peril.paste;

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
}
