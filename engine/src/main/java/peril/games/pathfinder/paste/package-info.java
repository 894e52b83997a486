/** Reads Pathfinder 2e afflictions as books, websites and Foundry print them. */
@NullMarked
package peril.games.pathfinder.paste;

import org.jspecify.annotations.NullMarked;
