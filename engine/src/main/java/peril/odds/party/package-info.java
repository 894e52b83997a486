/** Creatures whose fates are tied: walkers led by ordinary play, which is itself remembered. */
@NullMarked
package peril.odds.party;

import org.jspecify.annotations.NullMarked;
