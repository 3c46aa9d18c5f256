/** Makes Scout's calls fail while Hive's own succeed, and watches what Scout leaves behind. */
package io.hivescout.sandbox.faults;
