package peril.paste;

import java.util.Map;

/** A pasted block, understood. */
public interface Affliction {
    /** Where it starts, from 1; 0 if that is not known. */
    int line();

    String name();

    /** The keys of its row in a pack, {@code kind} among them. An empty value is left out. */
    Map<String, Object> keys();
}
