/**
 * Reads the actions of 5e's monsters, as the books of 2014 and 2024 print them. A <em>rider</em> is a stock
 * sentence that adds to an earlier one. A <em>tick</em> is an effect that repeats with no save. A switch is
 * <em>thrown</em> when its option is on.
 */
@NullMarked
package peril.games.fifth.paste;

import org.jspecify.annotations.NullMarked;
