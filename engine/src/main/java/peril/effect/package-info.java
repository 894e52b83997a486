/**
 * Effects, which are what a book prints in one cell of a hazard's table. An effect <em>lands</em> when it is
 * applied to a creature. It is <em>felt</em> if the character would notice it, which is what makes a hidden hazard
 * show.
 */
@NullMarked
package peril.effect;

import org.jspecify.annotations.NullMarked;
