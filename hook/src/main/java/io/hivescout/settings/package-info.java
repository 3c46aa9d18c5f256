/** Scout's typed settings, and Hive's effective values with who set them. */
package io.hivescout.settings;
