package peril.games.thirdedition.paste;

import java.util.Map;
import peril.paste.Affliction;

/** A block, understood. */
record PrintedRow(int line, String name, Map<String, Object> keys) implements Affliction {}
