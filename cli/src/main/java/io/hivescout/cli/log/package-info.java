/** Finds the audit log's files and turns their lines into records. */
package io.hivescout.cli.log;
