/** Sums up a stream of records in a bounded share of the heap. */
package io.hivescout.cli.tally;
