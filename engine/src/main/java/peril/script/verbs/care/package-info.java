/** The verbs for rest, rations, healers and first aid. */
@NullMarked
package peril.script.verbs.care;

import org.jspecify.annotations.NullMarked;
