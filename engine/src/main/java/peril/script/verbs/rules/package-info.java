/** The verbs for house rules and packs. */
@NullMarked
package peril.script.verbs.rules;

import org.jspecify.annotations.NullMarked;
