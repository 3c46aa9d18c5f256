/** Reads Hadoop's configuration files as Hadoop does, and edits them without reformatting. */
package io.hivescout.cli.site;
