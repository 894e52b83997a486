/** The wasteland's two games, d20 and percentile, which sit at one table and share their packs. */
@NullMarked
package peril.games.wasteland;

import org.jspecify.annotations.NullMarked;
