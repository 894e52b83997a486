/** The verbs by which the GM deals damage, conditions, bonuses and saves. */
@NullMarked
package peril.script.verbs.effects;

import org.jspecify.annotations.NullMarked;
