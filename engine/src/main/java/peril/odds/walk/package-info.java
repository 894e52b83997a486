/** One creature going along its chain with dice, and all that a thread has learnt of the way. */
@NullMarked
package peril.odds.walk;

import org.jspecify.annotations.NullMarked;
