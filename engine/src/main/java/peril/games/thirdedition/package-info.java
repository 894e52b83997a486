/** Pathfinder 1e and 3.5, which share most of their rules. */
@NullMarked
package peril.games.thirdedition;

import org.jspecify.annotations.NullMarked;
