package io.hivescout.cli.tally;

import io.hivescout.cli.log.Entry;

/** What a count rests on. */
enum Basis {
  EXACT,
  HISTORY,
  ESTIMATE,
  UNKNOWN;

  static Basis of(Entry.Step step) {
    if (step.tasks < 0) {
      return UNKNOWN;
    }
    return step.basis.equals("exact") ? EXACT : step.basis.equals("history") ? HISTORY : ESTIMATE;
  }
}
