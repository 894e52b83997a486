/**
 * A creature's sheet and vitals, and what a game must declare about them. A <em>track</em> is a number that harm
 * changes, such as exhaustion. A <em>ruling</em> is a choice that Peril makes where the books are silent.
 */
@NullMarked
package peril.creature;

import org.jspecify.annotations.NullMarked;
