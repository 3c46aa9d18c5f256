/** Estimates of the rows and bytes that pass through a plan's operators. */
package io.hivescout.forecast.flow;
