/** Saves, harm, healing and conditions, as every game plays them. */
@NullMarked
package peril.creature.rules;

import org.jspecify.annotations.NullMarked;
