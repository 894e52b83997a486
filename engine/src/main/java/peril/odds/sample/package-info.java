/** Sampling. Every creature walks a chain, by itself if nothing ties it to another, and otherwise led by play. */
@NullMarked
package peril.odds.sample;

import org.jspecify.annotations.NullMarked;
