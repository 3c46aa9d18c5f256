/** What storage holds, as plain values. */
package io.hivescout.listing;
