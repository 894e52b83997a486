/** A group's route on the GM's screen, and the dialogs that lay it out and set them marching. */
@NullMarked
package peril.app.web.road;

import org.jspecify.annotations.NullMarked;
