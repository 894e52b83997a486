/** The command line. It parses, calls and renders; no rule lives here. */
@NullMarked
package peril.app.cli;

import org.jspecify.annotations.NullMarked;
