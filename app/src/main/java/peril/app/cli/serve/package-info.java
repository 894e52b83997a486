/** Starting the web table: from a terminal, or with a double click. */
@NullMarked
package peril.app.cli.serve;

import org.jspecify.annotations.NullMarked;
