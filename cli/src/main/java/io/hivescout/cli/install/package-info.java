/** Puts Scout into a Hive installation and takes it out again. */
package io.hivescout.cli.install;
