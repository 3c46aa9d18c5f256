/** Mis-sized workloads, and the benchmark that runs them with and without tuning. */
@NullMarked
package io.hivescout.sandbox.tuning;

import org.jspecify.annotations.NullMarked;
