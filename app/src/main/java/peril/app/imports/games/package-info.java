/** What each game supplies to an import. Each has a folder here. */
@NullMarked
package peril.app.imports.games;

import org.jspecify.annotations.NullMarked;
