/** Durations and clock times in seconds, distances in feet, temperatures in degrees Fahrenheit. */
@NullMarked
package peril.units;

import org.jspecify.annotations.NullMarked;
