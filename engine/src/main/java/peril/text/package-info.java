/** What every reader of typed text shares: refusals, near misses and tidy characters. */
@NullMarked
package peril.text;

import org.jspecify.annotations.NullMarked;
