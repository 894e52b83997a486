/** Reads 5e characters from D&amp;D Beyond, Foundry and stat blocks. */
@NullMarked
package peril.app.imports.games.fifth;

import org.jspecify.annotations.NullMarked;
