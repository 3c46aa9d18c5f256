/** Shows forecasts beside what really ran, for a tour or for a script of the user. */
package io.hivescout.sandbox.demo;
