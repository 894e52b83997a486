/** What every reader of typed text shares: refusals, spelling suggestions and the cleaning up of characters. */
@NullMarked
package peril.text;

import org.jspecify.annotations.NullMarked;
