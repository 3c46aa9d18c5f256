/** One class for each warning. */
package io.hivescout.rules;
