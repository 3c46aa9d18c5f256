/** What a statement's text and syntax tree tell: masked text, fingerprint and shape. */
package io.hivescout.sql;
