/** One class for each lever: what to change in a plan before it runs, and why. */
package io.hivescout.tuning;
