/** The records of the audit log. */
package io.hivescout.audit;
