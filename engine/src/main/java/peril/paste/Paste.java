package peril.paste;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.text.Fault;
import peril.text.Refusal;

/**
 * What a pasted text holds.
 *
 * @param game the game whose style it is in
 * @param title a line above the first block; may be empty
 * @param leftOut a sentence for each part of a monster that calls for a roll and is no hazard, and for what
 *     was passed over as a site's own text
 */
public record Paste(
        GameSystem game, String title, List<Affliction> afflictions, List<Unread> unread, List<String> leftOut) {
    public static final int MOST_BLOCKS = 1000;

    public Paste(GameSystem game, String title, List<Affliction> afflictions, List<Unread> unread) {
        this(game, title, afflictions, unread, List.of());
    }

    /** All that the two hold, under this one's game and title. */
    public Paste plus(Paste more) {
        return new Paste(
                game,
                title,
                Stream.concat(afflictions.stream(), more.afflictions.stream()).toList(),
                Stream.concat(unread.stream(), more.unread.stream()).toList(),
                Stream.concat(leftOut.stream(), more.leftOut.stream()).toList());
    }

    /** What the GM should hear of: what is left out, and what was read but may not be as meant. */
    public List<String> remarks() {
        return Stream.concat(
                        leftOut.stream(),
                        afflictions.stream()
                                .flatMap(each -> each.cautions().stream().map(caution -> each.name() + ": " + caution)))
                .toList();
    }

    /** A block that could not be read, with the reason. Its line is 0 if that is not known. */
    public record Unread(int line, String name, Fault why) {
        public Fault fault() {
            return why.after(Refusal.quote(name) + " cannot be read.");
        }
    }
}
