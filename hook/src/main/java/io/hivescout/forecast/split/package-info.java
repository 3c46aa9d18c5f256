/** How Hadoop, Hive and Tez cut files into tasks. */
package io.hivescout.forecast.split;
