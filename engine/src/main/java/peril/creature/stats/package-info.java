/** The numbers that sheets and vitals are made of. */
@NullMarked
package peril.creature.stats;

import org.jspecify.annotations.NullMarked;
