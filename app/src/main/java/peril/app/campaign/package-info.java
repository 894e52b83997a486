/** A saved campaign: one SQLite file, and one door through which every change goes. */
@NullMarked
package peril.app.campaign;

import org.jspecify.annotations.NullMarked;
