/**
 * Plays commands on a world: the clock, standing orders, turns, and the events that tell of them. A creature's
 * <em>place</em> is its index in the {@link peril.play.Roster}. A <em>setting</em> is a world whose creatures may
 * be out of date.
 */
@NullMarked
package peril.play;

import org.jspecify.annotations.NullMarked;
