/** The JSON of the terminal and the API. */
@NullMarked
package peril.app.views.json;

import org.jspecify.annotations.NullMarked;
