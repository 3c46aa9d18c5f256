/** The speed benchmark's instruments inside Hive's JVM. They need Hive 4.1. */
package io.hivescout.sandbox.stopwatch;
