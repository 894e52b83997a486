/** The tools that every verb uses to read its line: the words, the characters that they name, and the context. */
@NullMarked
package peril.script.verbs.line;

import org.jspecify.annotations.NullMarked;
