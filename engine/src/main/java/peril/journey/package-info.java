/** What the road puts on a creature's agenda: weather, shelter, hunger, and what effects leave behind. */
@NullMarked
package peril.journey;

import org.jspecify.annotations.NullMarked;
