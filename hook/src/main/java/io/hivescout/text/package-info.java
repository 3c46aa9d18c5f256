/** Numbers and names as people read them. */
package io.hivescout.text;
