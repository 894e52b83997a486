/** Dice expressions, and {@link peril.dice.Chance}: the only way in which a rule meets luck. */
@NullMarked
package peril.dice;

import org.jspecify.annotations.NullMarked;
