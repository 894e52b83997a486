/** The verbs that begin, end and overrule hazards. */
@NullMarked
package peril.script.verbs.hazards;

import org.jspecify.annotations.NullMarked;
