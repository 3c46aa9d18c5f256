/** Listings and ORC footers, fetched within the budget and as the query's user. */
package io.hivescout.storage;
