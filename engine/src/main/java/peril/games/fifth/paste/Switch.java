package peril.games.fifth.paste;

/** Something that an action depends on and a sheet does not show. It becomes an option, and the action is read both ways. */
enum Switch {
    /** The target is too large, or of the wrong kind. */
    EXEMPT,
    /** The monster has not charged. */
    STANDING,
    /** The second of two amounts of damage applies. */
    OTHER_DAMAGE,
    /** The monster grapples in place of dealing damage. */
    GRAPPLE
}
