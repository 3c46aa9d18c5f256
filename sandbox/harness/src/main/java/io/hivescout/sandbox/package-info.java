/** Starts a real Hive in a child JVM and reports what each statement really ran. */
@NullMarked
package io.hivescout.sandbox;

import org.jspecify.annotations.NullMarked;
