/** The text that a user sees. */
package io.hivescout.console;
