/**
 * The mechanisms by which hazards work, and each character's agenda of what falls due.
 *
 * <p>Each thing under way is a {@link peril.hazard.Course}, which <em>fires</em> when it falls due and <em>runs
 * out</em> when its time is up. A hazard <em>holds</em> a condition or damage if that cannot end or heal while the
 * hazard runs. <em>Surroundings</em> are hazards, such as cold, that last until the character leaves them.
 */
@NullMarked
package peril.hazard;

import org.jspecify.annotations.NullMarked;
