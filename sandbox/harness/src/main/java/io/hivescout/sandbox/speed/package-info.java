/** The benchmark of Scout's own cost. */
@NullMarked
package io.hivescout.sandbox.speed;

import org.jspecify.annotations.NullMarked;
