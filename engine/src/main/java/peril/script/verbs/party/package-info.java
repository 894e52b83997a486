/** The verbs that add people and change their sheets. */
@NullMarked
package peril.script.verbs.party;

import org.jspecify.annotations.NullMarked;
