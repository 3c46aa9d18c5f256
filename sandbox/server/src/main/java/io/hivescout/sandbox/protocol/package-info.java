/** The JSON lines that pass between the harness and Hive's JVM. */
@NullMarked
package io.hivescout.sandbox.protocol;

import org.jspecify.annotations.NullMarked;
