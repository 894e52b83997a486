/** Dice expressions, and {@link peril.dice.Chance}, through which the rules get every random result. */
@NullMarked
package peril.dice;

import org.jspecify.annotations.NullMarked;
