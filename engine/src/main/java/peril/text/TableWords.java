package peril.text;

import java.util.Collection;
import java.util.List;

/**
 * The vocabulary of the games that a table is playing. Advice uses it, so that it never suggests something from
 * another game.
 */
public interface TableWords {
    /** Those of these choices that are of use here, as they are typed here. */
    List<String> own(Collection<String> choices);

    /** An example of a command, with something of this table's in each slot, such as {@code <item>}. */
    String fill(String example);

    /** Builds a piece of advice in the vocabulary of a given table. */
    interface Wording {
        Message at(TableWords table);
    }
}
