/** The verbs for groups, their weather and their mingling. */
@NullMarked
package peril.script.verbs.groups;

import org.jspecify.annotations.NullMarked;
