/** Odds as they are reported. */
@NullMarked
package peril.odds.result;

import org.jspecify.annotations.NullMarked;
