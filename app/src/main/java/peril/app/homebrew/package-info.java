/** Tools for writing packs: a starter, a schema, trial odds, and packs from fields or spreadsheets. */
@NullMarked
package peril.app.homebrew;

import org.jspecify.annotations.NullMarked;
