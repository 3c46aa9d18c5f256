/** What earlier runs of a statement's shape measured, and what that means for today's. */
package io.hivescout.history;
