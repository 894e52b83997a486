/** Fuzz targets for Peril's parsers, and trials of its limits. Both run on request; see docs/limits.md. */
@NullMarked
package peril.harden;

import org.jspecify.annotations.NullMarked;
