package peril.text;

import java.util.Collection;
import java.util.List;

/** The words of the games at one table. Advice is given in them, so that a GM is offered nothing of another game. */
public interface TableWords {
    /** Those of these choices that are of use here, as they are typed here. */
    List<String> own(Collection<String> choices);

    /** An example of a command, with something of this table's in each slot, such as {@code <item>}. */
    String fill(String example);

    /** What a piece of advice is made from, so that it can be said again for a table. */
    interface Wording {
        Message at(TableWords table);
    }
}
