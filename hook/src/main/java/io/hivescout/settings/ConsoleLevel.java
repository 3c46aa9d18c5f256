package io.hivescout.settings;

/** How much Scout prints. */
public enum ConsoleLevel {
  /** Everything, but one line for a small job with no finding. */
  AUTO,
  FULL,
  WARNINGS,
  OFF
}
