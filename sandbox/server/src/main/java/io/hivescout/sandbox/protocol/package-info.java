/** The JSON lines that pass between the harness and Hive's JVM. */
package io.hivescout.sandbox.protocol;
