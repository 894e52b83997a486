/** The tests of standing orders. */
@NullMarked
package peril.script.verbs.triggers;

import org.jspecify.annotations.NullMarked;
