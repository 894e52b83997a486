/** What a pasted text holds, and the tools that each game's reader of one shares. */
@NullMarked
package peril.paste;

import org.jspecify.annotations.NullMarked;
