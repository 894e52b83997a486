/** The world, the commands that change it, the clock, and the events that tell of it. */
@NullMarked
package peril.play;

import org.jspecify.annotations.NullMarked;
