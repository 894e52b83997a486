/** Reads the actions of 5e's monsters, as the books of 2014 and 2024 print them. */
@NullMarked
package peril.games.fifth.paste;

import org.jspecify.annotations.NullMarked;
