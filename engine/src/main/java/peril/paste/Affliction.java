package peril.paste;

import java.util.List;
import java.util.Map;

/** A pasted block, understood. */
public interface Affliction {
    /** Where it starts, from 1; 0 if that is not known. */
    int line();

    String name();

    /** The keys of its row in a pack, {@code kind} among them. An empty value is left out. */
    Map<String, Object> keys();

    /** A sentence for each thing in it that is played as printed, and is likely to be a slip. They do not name it. */
    default List<String> cautions() {
        return List.of();
    }
}
