/** Rules that several games share word for word. */
@NullMarked
package peril.games.common;

import org.jspecify.annotations.NullMarked;
