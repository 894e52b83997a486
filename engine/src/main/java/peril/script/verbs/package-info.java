/** The command language: the list of its verbs, and the standing orders, which hold other commands. */
@NullMarked
package peril.script.verbs;

import org.jspecify.annotations.NullMarked;
