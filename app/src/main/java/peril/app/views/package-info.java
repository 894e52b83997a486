/** What is shown, as plain records, and the text and JSON of them. */
@NullMarked
package peril.app.views;

import org.jspecify.annotations.NullMarked;
