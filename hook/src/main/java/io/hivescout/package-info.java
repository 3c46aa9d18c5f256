/** The two hooks that Hive calls, and the boundary that no failure of Scout crosses. */
package io.hivescout;
