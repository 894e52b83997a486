/**
 * One character's part in a script as a Markov chain. No rule is written here: the real rules are run.
 *
 * <p><em>Marks</em> are the bits of {@link peril.odds.model.VitalsFlags}. An <em>appearance</em> is a number that
 * stands for everything that is watched in a creature. A character is <em>clear</em> when no hazard is running and
 * they are in no danger.
 */
@NullMarked
package peril.odds.model;

import org.jspecify.annotations.NullMarked;
