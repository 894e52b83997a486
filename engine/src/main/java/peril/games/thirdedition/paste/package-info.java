/** Reads poisons and diseases as the books of Pathfinder 1e and 3.5 print them. */
@NullMarked
package peril.games.thirdedition.paste;

import org.jspecify.annotations.NullMarked;
