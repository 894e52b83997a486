/** A creature's sheet and vitals, and what a game must declare about them. */
@NullMarked
package peril.creature;

import org.jspecify.annotations.NullMarked;
