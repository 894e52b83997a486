/** Peril as a library. Start at {@link peril.Game}. */
@NullMarked
package peril;

import org.jspecify.annotations.NullMarked;
