/** Reads Hive's plans, settings and counters, and holds every difference between its releases. */
package io.hivescout.hive;
