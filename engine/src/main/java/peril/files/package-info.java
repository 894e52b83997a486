/** The one place where a user's file becomes bytes and text. */
@NullMarked
package peril.files;

import org.jspecify.annotations.NullMarked;
