/** A group, its stores, and the courses on its agenda. */
@NullMarked
package peril.group;

import org.jspecify.annotations.NullMarked;
