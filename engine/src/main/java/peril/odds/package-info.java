/** Exact odds, simulation, sweeps and tuning. No rule is written here: the rules are run, with every answer in turn. */
@NullMarked
package peril.odds;

import org.jspecify.annotations.NullMarked;
