/** Kinds of country, and the figures by which each game crosses them. */
@NullMarked
package peril.terrain;

import org.jspecify.annotations.NullMarked;
