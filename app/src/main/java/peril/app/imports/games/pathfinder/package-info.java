/** Reads Pathfinder 2e characters from Pathbuilder, Foundry and stat blocks. */
@NullMarked
package peril.app.imports.games.pathfinder;

import org.jspecify.annotations.NullMarked;
