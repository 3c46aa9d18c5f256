/** Runs inside Hive's JVM, on any release, and obeys the harness. */
package io.hivescout.sandbox.server;
