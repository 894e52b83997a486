/**
 * What a pasted text holds, and the tools that the games' readers share. Words that Peril can turn into rules are
 * <em>played</em>. The rest become <em>reminders</em>, which are shown to the GM.
 */
@NullMarked
package peril.paste;

import org.jspecify.annotations.NullMarked;
