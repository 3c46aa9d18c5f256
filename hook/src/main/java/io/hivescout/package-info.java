/** The two hooks that Hive calls, and the boundary that no failure of Scout crosses. */
@NullMarked
package io.hivescout;

import org.jspecify.annotations.NullMarked;
