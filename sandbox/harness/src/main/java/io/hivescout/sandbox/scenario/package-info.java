/** Statements to forecast, with the tables and settings that they need, read from SQL files. */
package io.hivescout.sandbox.scenario;
