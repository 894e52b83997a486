package peril.games.thirdedition.paste;

import java.util.Map;
import peril.paste.Affliction;

/** A block that has been read into a row's keys. */
record PrintedRow(int line, String name, Map<String, Object> keys) implements Affliction {}
