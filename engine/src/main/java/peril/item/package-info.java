/** Using medicine, chems, kits and spells. */
@NullMarked
package peril.item;

import org.jspecify.annotations.NullMarked;
