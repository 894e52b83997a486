package peril.paste;

import java.util.List;
import peril.creature.GameSystem;
import peril.text.Fault;
import peril.text.Refusal;

/**
 * What a pasted text holds.
 *
 * @param game the game whose style it is in
 * @param title a line above the first block; may be empty
 */
public record Paste(GameSystem game, String title, List<Affliction> afflictions, List<Unread> unread) {
    public static final int MOST_BLOCKS = 1000;

    /** A block that could not be read, with the reason. Its line is 0 if that is not known. */
    public record Unread(int line, String name, Fault why) {
        public Fault fault() {
            return why.after(Refusal.quote(name) + " cannot be read.");
        }
    }
}
