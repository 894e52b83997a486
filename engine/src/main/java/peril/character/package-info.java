/** A character's sheet and vitals, saves, harm, healing, life and death. */
@NullMarked
package peril.character;

import org.jspecify.annotations.NullMarked;
