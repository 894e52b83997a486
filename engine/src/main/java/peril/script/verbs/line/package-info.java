/** What every verb reads with: the line, whom it names, and where it is read. */
@NullMarked
package peril.script.verbs.line;

import org.jspecify.annotations.NullMarked;
