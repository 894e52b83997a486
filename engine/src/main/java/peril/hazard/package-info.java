/** The mechanisms by which hazards work, and each character's agenda of what falls due. */
@NullMarked
package peril.hazard;

import org.jspecify.annotations.NullMarked;
