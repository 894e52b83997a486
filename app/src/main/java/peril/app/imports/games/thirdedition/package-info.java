/** What Pathfinder 1e and 3.5 supply to an import. */
@NullMarked
package peril.app.imports.games.thirdedition;

import org.jspecify.annotations.NullMarked;
