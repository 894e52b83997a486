/** What the wasteland's two games make of files and spreadsheets. */
@NullMarked
package peril.app.imports.games.wasteland;

import org.jspecify.annotations.NullMarked;
