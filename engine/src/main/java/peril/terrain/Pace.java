package peril.terrain;

/** How hard a group travels, in a game that has paces. The slowest comes first. */
public enum Pace {
    SLOW,
    NORMAL,
    FAST
}
