/** Compares Scout's forecasts with what Hive really ran, and reports how often they agree. */
package io.hivescout.sandbox.accuracy;
