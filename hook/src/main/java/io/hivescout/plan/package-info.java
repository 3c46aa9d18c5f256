/** Immutable facts about a compiled statement, the same for every engine and Hive release. */
package io.hivescout.plan;
