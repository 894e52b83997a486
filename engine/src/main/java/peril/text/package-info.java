/**
 * What every reader of typed text shares: refusals, spelling suggestions and the cleaning up of characters. A
 * <em>mend</em> is a way to put a refused input right, and a <em>slip</em> is a typing mistake.
 */
@NullMarked
package peril.text;

import org.jspecify.annotations.NullMarked;
