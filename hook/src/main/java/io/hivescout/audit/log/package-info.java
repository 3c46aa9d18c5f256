/** Carries the audit log's lines to a directory or a logger without ever holding up a query. */
package io.hivescout.audit.log;
