/** Hive's formulas, as functions of a plan, settings and listings. */
package io.hivescout.forecast;
