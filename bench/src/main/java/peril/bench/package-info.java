/** Benchmarks, warm and as whole processes. They print figures and assert nothing. */
@NullMarked
package peril.bench;

import org.jspecify.annotations.NullMarked;
