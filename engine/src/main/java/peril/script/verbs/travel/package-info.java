/** The commands that lay out a route and march along it. */
@NullMarked
package peril.script.verbs.travel;

import org.jspecify.annotations.NullMarked;
