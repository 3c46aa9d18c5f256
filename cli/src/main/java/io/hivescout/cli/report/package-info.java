/** The command that reads the audit log, tallies it and renders the result. */
package io.hivescout.cli.report;
