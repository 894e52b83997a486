/** A group's route, its march, and what befalls it on the way. */
@NullMarked
package peril.route;

import org.jspecify.annotations.NullMarked;
