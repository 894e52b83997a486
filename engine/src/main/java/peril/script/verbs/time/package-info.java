/** The verbs that pass time, by the clock or in turns. */
@NullMarked
package peril.script.verbs.time;

import org.jspecify.annotations.NullMarked;
