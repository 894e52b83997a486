/**
 * A campaign with its secrets gone, for a GM's screen that the players can see. Each value is built afresh from the parts
 * that are named here, so whatever is added to the game is secret until it is added here too.
 */
@NullMarked
package peril.app.views.redaction;

import org.jspecify.annotations.NullMarked;
