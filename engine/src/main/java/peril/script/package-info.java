/** The command language: the one parser for files, terminal and web. */
@NullMarked
package peril.script;

import org.jspecify.annotations.NullMarked;
