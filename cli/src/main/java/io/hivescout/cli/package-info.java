/** The {@code scout} command. */
package io.hivescout.cli;
