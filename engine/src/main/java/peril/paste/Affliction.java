package peril.paste;

import java.util.List;
import java.util.Map;

/** A pasted block that has been read. */
public interface Affliction {
    /** Where it starts, from 1; 0 if that is not known. */
    int line();

    String name();

    /** The keys of its row in a pack, {@code kind} among them. An empty value is left out. */
    Map<String, Object> keys();

    /**
     * A warning for each thing that is played as printed but is probably a mistake. The sentences do not name the
     * affliction.
     */
    default List<String> cautions() {
        return List.of();
    }
}
