/** Runs inside Hive's JVM, on any release, and obeys the harness. */
@NullMarked
package io.hivescout.sandbox.server;

import org.jspecify.annotations.NullMarked;
