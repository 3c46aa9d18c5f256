/** Writes a report as text, JSON or a page. Text and page show the same sections. */
package io.hivescout.cli.render;
