/** The verbs for gear, stores, items and lights. */
@NullMarked
package peril.script.verbs.stores;

import org.jspecify.annotations.NullMarked;
